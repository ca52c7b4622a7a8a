// The code blocks of a Markdown file.

import { readFileSync } from 'node:fs';

export function examples(file, language) {
  const text = readFileSync(new URL(`../../${file}`, import.meta.url), 'utf8');
  return [...text.matchAll(/^```(\w+)\n(.*?)^```$/gms)].filter((block) => block[1] === language).map((block) => block[2]);
}

// Minifies the markup and CSS that esbuild would pass over as plain text.

import { readFileSync } from 'node:fs';
import { buildSync, transformSync } from 'esbuild';

const MARKED_TEMPLATE = /\/\* (html|css) \*\/\s*`((?:[^`\\]|\\.)*)`/gs;

/** One space stays, since it may be the gap between two words. @param {string} text */
const joinLines = (text) => text.replace(/\s*\n\s*/g, ' ');

/** @param {string} markup */
export const minifyHtml = (markup) => joinLines(markup.replace(/<!--.*?-->/gs, ''));

/** @param {string} css */
export function minifyCss(css) {
  const { code, warnings } = transformSync(css, { loader: 'css', minify: true });
  if (warnings.length > 0) throw new Error(`${warnings[0].text}: ${warnings[0].location?.lineText}`);
  return code.trim();
}

/** A module's source. A `.css.js` stands for the text of its `.css`. @param {string} file */
export function readModule(file) {
  if (!file.endsWith('.css.js')) return minifyTemplates(readFileSync(file, 'utf8'));
  const { outputFiles } = buildSync({ entryPoints: [file.slice(0, -3)], bundle: true, minify: true, write: false, tsconfigRaw: {} });
  return `export default ${JSON.stringify(outputFiles[0].text)};`;
}

/** Minifies each template string that follows an `html` or `css` comment. @param {string} script */
export function minifyTemplates(script) {
  return script.replace(MARKED_TEMPLATE, (_, language, text) => {
    if (language === 'html') return `\`${minifyHtml(text)}\``;
    // With substitutions or escapes it isn't CSS until it runs.
    const isPlain = !/\$\{|\\/.test(text);
    return `\`${isPlain ? minifyCss(text) : joinLines(text.replace(/\/\*.*?\*\//gs, ''))}\``;
  });
}

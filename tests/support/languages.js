// Every file of lang/, by its tag.

import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { parseLanguage } from '../../www/languages/parse.js';

const FOLDER = new URL('../../lang/', import.meta.url);

export const LANGUAGES = Object.fromEntries(
  readdirSync(FOLDER)
    .filter((name) => name.endsWith('.txt'))
    .map((name) => [path.basename(name, '.txt'), parseLanguage(readFileSync(new URL(name, FOLDER), 'utf8'))]),
);

// The npm package's types: from JSDoc, www/types.d.ts and wasm-bindgen, less all that is internal.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

const EMITTED = 'target/declarations';
const ENTRY = `/// <reference lib="dom" />
/// <reference lib="esnext.disposable" />
export { init } from './init.js';
export { loadCoach, type Analysis, type Coach } from './coach.js';
export * from './wasm/game.js';
export * from './element.js';
`;

/** @param {string} file */
const read = (file) => readFileSync(file, 'utf8');

/** Keeps the hand-written types and `Board`, each with its comment. @param {string} text */
function publicPart(text) {
  const items = text.split(/(?<=^\}|^export type .*;)\n+/m);
  const isPublic = (/** @type {string} */ item) =>
    /^export (class Board |(type|interface) (?!(Sync)?Init))/m.test(item);
  return `${items.filter(isPublic).join('\n\n')}\n`;
}

/** @param {string} site @returns {import('./build.js').Files} */
export function declarations(site) {
  const emit = ['--noEmit', 'false', '--noCheck', '--declaration', '--emitDeclarationOnly'];
  execFileSync('tsc', ['-p', 'www', ...emit, '--rootDir', 'www', '--outDir', EMITTED], { stdio: 'inherit' });
  return new Map([
    ['types/index.d.ts', ENTRY],
    ['types/init.d.ts', read(`${EMITTED}/init.d.ts`)],
    ['types/coach.d.ts', read(`${EMITTED}/coach/load.d.ts`)],
    ['types/element.d.ts', read(`${site}/types.d.ts`)],
    ['types/wasm/game.d.ts', publicPart(read(`${site}/wasm/game.d.ts`))],
  ]);
}

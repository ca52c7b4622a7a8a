// The npm package's types: www/*.d.ts, and the declarations of the JSDoc and the Rust that they import.

import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { filesIn } from './stage.js';

const EMITTED = 'target/declarations';
const WRITTEN = ['index.d.ts', 'types.d.ts', 'react.d.ts', 'vue.d.ts'];

/** @param {string} file */
const read = (file) => readFileSync(file, 'utf8');

/** @param {string} site @returns {import('./build.js').Files} */
export function declarations(site) {
  rmSync(EMITTED, { recursive: true, force: true });
  execFileSync('tsc', ['-p', 'www/tsconfig.package.json', '--outDir', EMITTED], { stdio: 'inherit' });
  const files = new Map(WRITTEN.map((name) => [`types/${name}`, read(`www/${name}`)]));
  for (const name of filesIn(EMITTED)) files.set(`types/${name}`, read(`${EMITTED}/${name}`));
  // From `InitInput` on, the file describes the raw exports and the loader, which `init` wraps.
  const [bindings] = read(`${site}/wasm/game.d.ts`).split('export type InitInput');
  return files.set('types/wasm/game.d.ts', bindings);
}

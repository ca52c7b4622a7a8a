// scripts/with and a fresh clone, on machines that differ from ours.

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect } from '../support/fixtures.js';
import { REPOSITORY, run, test } from './outside.js';

/** Runs a command through scripts/with, with these shell scripts first on PATH and a cache of its own. */
function withTools(scratch, tools, ...command) {
  const folder = path.join(scratch, 'bin');
  mkdirSync(folder);
  for (const [name, script] of Object.entries(tools)) writeFileSync(`${folder}/${name}`, `#!/bin/sh\n${script}`, { mode: 0o755 });
  const env = [`PATH=${folder}:${process.env.PATH}`, `XDG_CACHE_HOME=${scratch}`];
  return run(REPOSITORY, 'env', ...env, 'scripts/with', ...command).trim();
}

/** A conda client that installs one program, which prints `output`. */
const condaWith = (name, output) =>
  `mkdir -p "$5/bin" && printf '#!/bin/sh\\necho ${output}' >"$5/bin/${name}" && chmod +x "$5/bin/${name}"`;

test('Trunk runs with NO_COLOR=1', () => {
  expect(run(REPOSITORY, 'env', 'NO_COLOR=1', 'scripts/with', 'wasm', '--', 'trunk', 'config', 'show')).toContain('target/serve');
});

test('a wasm-opt that is too old is replaced', ({ scratch }) => {
  const tools = { 'wasm-opt': 'echo wasm-opt version 108', micromamba: condaWith('wasm-opt', 'wasm-opt version 123') };
  expect(withTools(scratch, tools, 'wasm', '--', 'wasm-opt', '--version')).toBe('wasm-opt version 123');
});

for (const [found, used] of [['v20.18.3', 'v22.99.0'], ['v21.7.0', 'v22.99.0'], ['v22.12.0', 'v22.99.0'], ['v20.19.0', 'v20.19.0'], ['v24.0.0', 'v24.0.0']]) {
  test(`Node.js ${found} is ${found === used ? 'used' : 'replaced'}`, ({ scratch }) => {
    const tools = { node: `echo ${found}`, micromamba: condaWith('node', 'v22.99.0') };
    expect(withTools(scratch, tools, 'node', '--', 'node', '-v')).toBe(used);
  });
}

test('a clone with autocrlf has no carriage return in its scripts', ({ scratch, gitUrl }) => {
  run(scratch, 'git', 'clone', '--config', 'core.autocrlf=true', gitUrl, 'clone');
  for (const file of ['scripts/with', 'Makefile', '.ci/run', 'lang/en.txt']) {
    expect(readFileSync(path.join(scratch, 'clone', file), 'utf8'), file).not.toContain('\r');
  }
});

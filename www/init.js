import { readTurnsFrom } from './board.js';
import instantiate from './wasm/game.js';

/** @type {Promise<void> | undefined} */
let loading;

/**
 * Loads the wasm, once for all boards and elements. After a failure it tries again.
 * @param {string | URL | BufferSource | Response | WebAssembly.Module} [source] Its URL or bytes.
 * @returns {Promise<void>}
 */
export function init(source) {
  loading ??= load(source ?? new URL('./wasm/game_bg.wasm', import.meta.url)).catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

/** @param {string | URL | BufferSource | Response | WebAssembly.Module} source */
async function load(source) {
  // Node can't fetch a file. An `import` of its module would trouble the bundlers of browsers.
  const files = globalThis.process?.getBuiltinModule?.('fs');
  const isUrl = typeof source === 'string' || source instanceof URL;
  const isFile = files && isUrl && String(source).startsWith('file:');
  const wasm = await instantiate({ module_or_path: isFile ? files.readFileSync(new URL(source)) : source });
  readTurnsFrom(wasm.memory);
}

// Loads the dialogs' wasm on first use, and gives each element its own dialog.

import { dialogsWasm } from '../files.js';
import instantiate from '../wasm/panels.js';
import { Bridge } from './bridge.js';

/** @import { Host } from '../element/host.js' */

/** @type {Promise<unknown> | undefined} */
let loading;
/** @type {WeakMap<Host, Bridge>} */
const bridges = new WeakMap();

/** Rejects if the wasm can't be loaded. The next call tries again. @param {Uint8Array} message @param {Host} host */
export async function tellDialogs(message, host) {
  loading ??= instantiate({ module_or_path: dialogsWasm() });
  await loading.catch((error) => {
    loading = undefined;
    throw error;
  });
  if (host.signal.aborted || !host.element.isConnected) return;
  const bridge = bridges.get(host) ?? new Bridge(host);
  bridges.set(host, bridge);
  host.core.dialogsLoaded();
  bridge.receive(message);
}

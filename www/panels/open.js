// The entry of the dialogs, which www/element/dialogs.js loads on first use. Each element gets its own.

import instantiate from '../wasm/panels.js';
import { Bridge } from './bridge.js';

/** @import { Host } from '../element/host.js' */

/** @type {WeakMap<Host, Bridge>} */
const bridges = new WeakMap();

/** @param {BufferSource} wasm */
export async function start(wasm) {
  await instantiate({ module_or_path: wasm });
}

/** @param {Uint8Array} message @param {Host} host */
export function tell(message, host) {
  const bridge = bridges.get(host) ?? new Bridge(host);
  bridges.set(host, bridge);
  bridge.receive(message);
}

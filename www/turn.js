// The values that `Board` exchanges with JavaScript at every move. Making them here takes one call
// from wasm; making them there would take one for each property. src/web/game/board.rs packs them.

/** @import { Cell, Direction, Status, Turn } from './wasm/game.js' */

/** @type {unknown[]} */
const DIRECTIONS = /** @satisfies {Direction[]} */ (['up', 'down', 'left', 'right']);
/** @type {Status[]} */
const STATUSES = ['playing', 'won', 'lost'];

/** @param {unknown} value */
export const directionIndex = (value) => DIRECTIONS.indexOf(value);

/** @param {number} index */
export const statusName = (index) => STATUSES[index];

/** @param {number} bits @returns {Cell} */
const cell = (bits) => ({ row: (bits >> 3) & 7, col: bits & 7 });

/** @returns {Turn} */
export const blockedTurn = () => ({ moved: false, gained: 0, spawn: null, motions: [] });

/**
 * @param {number} gained
 * @param {number} spawn Its value, then three bits each for its row and column.
 * @param {Uint32Array} packed For each tile: its exponent, whether it merged, and its two cells.
 * @returns {Turn}
 */
export function makeTurn(gained, spawn, packed) {
  const motions = [];
  for (const bits of packed) {
    const merged = (bits & 0x1000) !== 0;
    motions.push({ from: cell(bits >> 6), to: cell(bits), value: 2 ** (bits >> 13), merged });
  }
  const value = /** @type {2 | 4} */ (spawn >> 6);
  return { moved: true, gained, spawn: { row: (spawn >> 3) & 7, col: spawn & 7, value }, motions };
}

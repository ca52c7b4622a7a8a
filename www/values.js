// Builds the values that the wasm hands over at every move. Here that takes one call from it; there
// it would take one for each property. The other side is src/web/game/values.rs.

/** @import { Cell, Cells, Motion, Status, Turn } from './wasm/game.js' */
/** @import { GameState } from './types.js' */

/** @type {unknown[]} */
const DIRECTIONS = ['up', 'down', 'left', 'right'];
/** @type {Status[]} */
const STATUSES = ['playing', 'won', 'lost'];

/**
 * Every motion made so far, by its bits above and below the twelfth. They are frozen and shared,
 * because making three objects for each tile would cost more than the move itself.
 * @type {Motion[][]}
 */
const knownMotions = [];

/** @param {number} bits Three for the row, three for the column. @returns {Cell} */
const cell = (bits) => Object.freeze({ row: (bits >> 3) & 7, col: bits & 7 });

/** @param {number} bits The exponent, whether it merged, and the two cells. @returns {Motion} */
function motion(bits) {
  const ofThisTile = (knownMotions[bits >> 12] ??= new Array(4096));
  return (ofThisTile[bits & 4095] ??= Object.freeze({
    from: cell(bits >> 6),
    to: cell(bits),
    value: 2 ** (bits >> 13),
    merged: (bits & 4096) !== 0,
  }));
}

export const values = {
  /** @param {unknown} value */
  directionIndex: (value) => DIRECTIONS.indexOf(value),

  /** @param {number} index */
  status: (index) => STATUSES[index],

  /** @param {Uint8Array} exponents @returns {Cells} */
  cells(exponents) {
    const size = Math.sqrt(exponents.length);
    /** @type {Cells} */
    const rows = [];
    exponents.forEach((exponent, index) => {
      (rows[Math.floor(index / size)] ??= []).push(exponent && 2 ** exponent);
    });
    return rows;
  },

  /**
   * @param {Cells} cells @param {number} score @param {number} best @param {number} status
   * @param {number} moveCount
   * @returns {GameState}
   */
  state: (cells, score, best, status, moveCount) => ({ cells, score, best, status: STATUSES[status], moveCount }),

  /** @returns {Turn} */
  blocked: () => ({ moved: false, gained: 0, spawn: null, motions: [] }),

  /**
   * @param {number} gained
   * @param {number} spawn Its value, then its cell.
   * @param {Uint32Array} packed One motion for each tile.
   * @returns {Turn}
   */
  turn(gained, spawn, packed) {
    const motions = new Array(packed.length);
    for (let index = 0; index < packed.length; index++) motions[index] = motion(packed[index]);
    const value = /** @type {2 | 4} */ (spawn >> 6);
    return { moved: true, gained, spawn: { row: (spawn >> 3) & 7, col: spawn & 7, value }, motions };
  },
};

// Builds the values that the wasm hands over at every move. Here that takes one call from it; there
// it would take one for each property. The other side is src/web/game/values.rs.

/** @import { Cells, Status } from './wasm/game.js' */
/** @import { GameState } from './types.js' */

/** @type {unknown[]} */
const DIRECTIONS = ['up', 'down', 'left', 'right'];
/** @type {Status[]} */
const STATUSES = ['playing', 'won', 'lost'];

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
};

// The exported `Board`: the wasm's own, with a clear error for one that is made too early.

import { Board as WasmBoard } from './wasm/game.js';

/** @import { BoardOptions } from './wasm/game.js' */

let isLoaded = false;

/** Says that the wasm has loaded. */
export function allowBoards() {
  isLoaded = true;
}

export class Board extends WasmBoard {
  /** @param {BoardOptions} [options] */
  constructor(options) {
    if (!isLoaded) throw new Error('Board needs its wasm: await init() first');
    super(options);
  }

  /** @override @param {string} record @returns {Board} */
  static fromRecord(record) {
    const board = new Board({ seed: '' });
    board._open(record);
    return board;
  }
}

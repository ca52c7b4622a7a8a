// The exported `Board`. Its `move` passes only numbers to the wasm, and reads the turn from memory:
// handing objects across would cost as much as the move. The other side is
// src/web/game/packed_turn.rs.

import { values } from './values.js';
import { Board as WasmBoard } from './wasm/game.js';

/** @import { BoardOptions, Cell, Direction, Motion, Turn } from './wasm/game.js' */

/** The fields of a `PackedTurn`, in words from its start. */
const [GAINED_LOW, GAINED_HIGH, ROW, COL, VALUE, SIZE, MOTION_COUNT, MOTIONS] = [0, 1, 2, 3, 4, 5, 6, 7];

/** @type {WebAssembly.Memory} */
let memory;
let words = new Uint32Array();

/** @param {WebAssembly.Memory} wasmMemory */
export function readTurnsFrom(wasmMemory) {
  memory = wasmMemory;
}

/**
 * Every motion made so far: by the board's size, then by its bits above and below the twelfth. They
 * are frozen and shared, because three new objects a tile would cost more than the move itself.
 * @type {Motion[][][]}
 */
const knownMotions = [];

/** @param {number} index @param {number} size @returns {Cell} */
const cell = (index, size) => Object.freeze({ row: Math.floor(index / size), col: index % size });

/** @param {number} bits @param {number} size @returns {Motion} */
function makeMotion(bits, size) {
  const [from, to] = [cell((bits >> 6) & 63, size), cell(bits & 63, size)];
  return Object.freeze({ from, to, value: 2 ** (bits >> 13), merged: (bits & 4096) !== 0 });
}

/** @param {number} start */
function readMotions(start) {
  const size = words[start + SIZE];
  const known = (knownMotions[size] ??= []);
  const motions = new Array(words[start + MOTION_COUNT]);
  for (let index = 0; index < motions.length; index++) {
    const bits = words[start + MOTIONS + index];
    motions[index] = (known[bits >> 12] ??= new Array(4096))[bits & 4095] ??= makeMotion(bits, size);
  }
  return motions;
}

/** @param {number} address 0 if nothing moved. @returns {Turn} */
function readTurn(address) {
  if (address === 0) return { moved: false, gained: 0, spawn: null, motions: [] };
  // A view is emptied whenever the memory grows.
  if (words.length === 0) words = new Uint32Array(memory.buffer);
  const start = address >>> 2;
  const value = /** @type {2 | 4} */ (words[start + VALUE]);
  return {
    moved: true,
    gained: words[start + GAINED_LOW] + 2 ** 32 * words[start + GAINED_HIGH],
    spawn: { row: words[start + ROW], col: words[start + COL], value },
    motions: readMotions(start),
  };
}

function requireInit() {
  if (!memory) throw new Error('Board needs its wasm: await init() first');
}

export class Board extends WasmBoard {
  /** @param {BoardOptions} [options] */
  constructor(options) {
    requireInit();
    super(options);
  }

  /** @override @param {string} record @returns {Board} */
  static fromRecord(record) {
    requireInit();
    return Object.setPrototypeOf(super.fromRecord(record), Board.prototype);
  }

  /** @override @this {Board & { _move(index: number): number }} @param {Direction} direction */
  move(direction) {
    const index = values.directionIndex(direction);
    // For the error, which is the same.
    if (index < 0) this.peek(direction);
    return readTurn(this._move(index));
  }
}

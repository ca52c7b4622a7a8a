// The games that tests/engine/golden.rs plays natively, in wasm.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Board, init } from '../../dist/game-2048.js';

const DIRECTIONS = { u: 'up', d: 'down', l: 'left', r: 'right' };
const games = JSON.parse(readFileSync(new URL('../data/golden.json', import.meta.url)));
const ending = ({ cells, score, status }) => ({ cells, score, status });
await init();

for (const golden of games) {
  test(`the golden game of seed "${golden.options.seed}"`, () => {
    const board = new Board(golden.options);
    assert.deepEqual(board.cells, golden.opening);
    for (const initial of golden.moves) {
      board.keepGoing();
      assert.ok(board.move(DIRECTIONS[initial]).moved);
    }
    assert.deepEqual(ending(board), ending(golden));
    assert.equal(board.toRecord(), golden.record);
    assert.deepEqual(ending(Board.fromRecord(golden.record)), ending(golden));
  });
}

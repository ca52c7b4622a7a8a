// What a long game costs in the page: memory, saving, undo and opening. All on 8×8, where games last.

import assert from 'node:assert/strict';
import { Board, init } from '../../dist/game-2048.js';
import { cpuTime } from './games.js';

const ROUND = ['left', 'down', 'right', 'up'];

function recordOf(moves) {
  const board = new Board({ size: 8, target: 2 ** 40, seed: 'marathon' });
  for (let turn = 0; board.moveCount < moves && board.status === 'playing'; turn++) board.move(ROUND[turn % 4]);
  assert.equal(board.moveCount, moves);
  return board.toRecord();
}

const loadRecord = (page, moves) => page.evaluate((record) => document.querySelector('game-2048').load(record), recordOf(moves));

/** In tasks of 500 moves, so that frames and timers have their turn. */
async function play(page, moves) {
  const batch = (round) => {
    const game = document.querySelector('game-2048');
    for (let made = 0, turn = 0; made < 500 && turn < 5000; turn++) made += game.move(round[turn % 4]);
  };
  for (let made = 0; made < moves; made += 500) await page.evaluate(batch, ROUND);
}

/** The package doesn't export its wasm memory. */
function exposeMemory({ page }) {
  return page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...args) => {
      const result = await instantiate(...args);
      window.wasmMemory ??= result.instance.exports.memory;
      return result;
    };
  });
}

async function footprint({ page, devtools }) {
  await page.waitForTimeout(1000);
  await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize: heap } = await devtools.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners: listeners } = await devtools.send('Memory.getDOMCounters');
  const inPage = await page.evaluate(() => ({
    wasm: window.wasmMemory.buffer.byteLength,
    stored: Object.entries(localStorage).flat().join('').length,
    moves: document.querySelector('game-2048').state.moveCount,
  }));
  return { heap, dom: nodes + listeners, ...inPage };
}

export async function* memory([ours]) {
  await init();
  const growth = await ours.visit(async (visit) => {
    await loadRecord(visit.page, 0);
    await play(visit.page, 5000);
    const before = await footprint(visit);
    await play(visit.page, 100_000);
    const after = await footprint(visit);
    return (name) => after[name] - before[name];
  }, exposeMemory);
  assert.equal(growth('moves'), 100_000);
  const measure = 'Growth over 100,000 moves:';
  yield { measure: `${measure} wasm memory`, unit: 'bytes', ours: growth('wasm') };
  yield { measure: `${measure} JavaScript heap`, unit: 'bytes', ours: growth('heap') };
  yield { measure: `${measure} DOM nodes and listeners`, ours: growth('dom') };
  yield { measure: `${measure} storage`, unit: 'characters', ours: growth('stored') };
}

/** 20 times over: the last 100 moves undone, then 100 made. */
async function costs({ page, devtools }, moves) {
  await loadRecord(page, moves);
  const hundred = ({ round, undo }) => {
    const game = document.querySelector('game-2048');
    for (let done = 0, turn = 0; done < 100; turn++) done += undo ? game.undo() : game.move(round[turn % 4]);
  };
  const spent = { move: 0, undo: 0 };
  for (let repeat = 0; repeat < 20; repeat++) {
    for (const action of ['undo', 'move']) {
      spent[action] += await cpuTime(devtools, () => page.evaluate(hundred, { round: ROUND, undo: action === 'undo' }));
    }
  }
  return { move: spent.move / 2000, undo: spent.undo / 2000 };
}

export async function* longGames([ours]) {
  await init();
  for (const moves of [100, 100_000]) {
    const { move, undo } = await ours.visit((visit) => costs(visit, moves));
    yield { measure: `A saved move at move ${moves.toLocaleString('en')}`, unit: 'ms', ours: move };
    yield { measure: `A saved undo at move ${moves.toLocaleString('en')}`, unit: 'ms', ours: undo };
  }
  const { time, wasm, heap, moves } = await ours.visit(async (visit) => {
    await loadRecord(visit.page, 1_000_000);
    await visit.page.reload();
    return { time: await visit.page.evaluate(() => window.playableAt), ...(await footprint(visit)) };
  }, exposeMemory);
  assert.equal(moves, 1_000_000);
  yield { measure: 'A saved 1,000,000-move game: reload until playable', unit: 'ms', ours: time };
  yield { measure: 'A saved 1,000,000-move game: wasm memory and heap', unit: 'MB', ours: (wasm + heap) / 1e6 };
}

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

const globalsBefore = Object.getOwnPropertyNames(globalThis);
const exported = await import('../../dist/game-2048.js');
const { Board, init } = exported;
for (const early of [() => new Board(), () => Board.fromRecord('')]) assert.throws(early, /await init\(\) first/);
await Promise.all([init(), init()]);

const _ = 0;
const DIRECTIONS = ['up', 'down', 'left', 'right'];
const data = (name) => readFileSync(new URL(`../data/${name}`, import.meta.url), 'utf8');
const view = ({ cells, size, score, moveCount, status }) => ({ cells, size, score, moveCount, status });
const topRow = (row) => [row, ...row.slice(1).map(() => row.map(() => _))];

function play(board, moves) {
  for (let move = 0; move < moves; move++) {
    const legal = board.legalMoves();
    board.move(legal[move % legal.length]);
  }
  return board;
}

test('importing it in Node is harmless, and init is safe to repeat', async () => {
  assert.deepEqual(Object.keys(exported).sort(), ['Board', 'init', 'loadCoach']);
  assert.deepEqual(Object.getOwnPropertyNames(globalThis), globalsBefore);
  const board = new Board();
  await init();
  assert.equal(board.cells.flat().filter(Boolean).length, 2);
});

test('the defaults', () => {
  const { size, rules, target, score, moveCount, status } = new Board();
  assert.deepEqual([size, rules, target, score, moveCount, status], [4, 'classic', 2048, 0, 0, 'playing']);
  assert.equal(new Board({ size: 3, seed: undefined }).target, 256);
  assert.equal(new Set(Array.from({ length: 100 }, () => new Board().seed)).size, 100);
});

test('7 and "7" are one seed, and restart deals from a seed too', () => {
  const board = play(new Board({ seed: 7, size: 5, rules: 'tough' }), 30);
  assert.equal(board.toRecord(), play(new Board({ seed: '7', size: 5, rules: 'tough' }), 30).toRecord());
  board.restart(8);
  assert.equal(board.toRecord(), new Board({ seed: 8, size: 5, rules: 'tough' }).toRecord());
  board.restart();
  assert.notEqual(board.seed, '8');
});

test('peek gives the slides of the original game, and changes nothing', () => {
  for (const line of data('slides.jsonl').trim().split('\n')) {
    const { cells, direction, after, gained, stuck } = JSON.parse(line);
    const board = new Board({ cells });
    const moved = String(after) !== String(cells);
    assert.deepEqual(board.peek(direction), { cells: after, gained, moved });
    assert.deepEqual([board.cells, board.legalMoves().length === 0], [cells, stuck]);
    board.free();
  }
});

test('a turn says where each tile went', () => {
  const board = new Board({ cells: topRow([2, 2, _, 8]) });
  const { spawn, motions, ...rest } = board.move('right');
  const motion = (from, to, value, merged) => ({ from: { row: 0, col: from }, to: { row: 0, col: to }, value, merged });
  assert.deepEqual(rest, { moved: true, gained: 4 });
  assert.deepEqual(motions, [motion(3, 3, 8, false), motion(1, 2, 2, true), motion(0, 2, 2, true)]);
  const expected = topRow([_, _, 4, 8]);
  expected[spawn.row][spawn.col] = spawn.value;
  assert.deepEqual(view(board), { cells: expected, size: 4, score: 4, moveCount: 1, status: 'playing' });
});

test('the motions of every move on 8×8 lead to the next board', () => {
  const board = new Board({ size: 8, seed: 'motions' });
  for (let move = 0; move < 300; move++) {
    const { motions, spawn } = board.move(board.legalMoves().at(move % 2 ? 0 : -1));
    const cells = board.cells.map((row) => row.fill(0));
    for (const { to, value } of [...motions, { to: spawn, value: spawn.value }]) cells[to.row][to.col] += value;
    assert.deepEqual(board.cells, cells);
  }
});

test('a turn is whole on a full 8×8 board, also after the wasm’s memory has grown', () => {
  const cells = Array(8).fill(Array(8).fill(2));
  const turn = new Board({ cells, seed: 1 }).move('up');
  assert.deepEqual([turn.gained, turn.motions.filter(({ merged }) => merged).length], [128, 64]);
  const crowd = Array.from({ length: 20_000 }, () => new Board({ cells, seed: 1 }));
  assert.deepEqual(crowd.at(-1).move('up'), turn);
  crowd.forEach((board) => board.free());
});

test('a blocked move changes nothing, the generator included', () => {
  const [tried, direct] = [1, 2].map(() => new Board({ cells: topRow([2, 4, 8]), seed: 1 }));
  assert.deepEqual(tried.move('up'), { moved: false, gained: 0, spawn: null, motions: [] });
  assert.deepEqual(tried.move('down'), direct.move('down'));
});

test('a win ends the game until keepGoing, and a loss for good', () => {
  const board = new Board({ cells: topRow([4, 4, _]), target: 8 });
  board.move('left');
  assert.deepEqual([board.status, board.move('down').moved, board.legalMoves()], ['won', false, []]);
  board.keepGoing();
  while (board.status === 'playing') play(board, 1);
  board.keepGoing();
  assert.equal(board.status, 'lost');
  assert.ok(DIRECTIONS.every((direction) => !board.move(direction).moved));
});

test('tiles past 2^31 stay exact, and cells that hold the target count as kept going', () => {
  const board = new Board({ cells: topRow(Array(4).fill(2 ** 30)) });
  assert.equal(board.status, 'playing');
  board.move('left');
  const { gained, motions } = board.move('left');
  assert.deepEqual([gained, motions[0].value, board.cells[0][0], board.score], [2 ** 32, 2 ** 31, 2 ** 32, 2 ** 33]);
  assert.deepEqual(view(Board.fromRecord(board.toRecord())), view(board));
});

test('undo rewinds the generator, and redo repeats the move', () => {
  const board = new Board({ seed: 'undo' });
  assert.deepEqual([board.undo(), board.redo()], [false, false]);
  const [start, [direction]] = [view(board), board.legalMoves()];
  const [turn, after] = [board.move(direction), view(board)];
  assert.deepEqual([board.undo(), view(board)], [true, start]);
  assert.deepEqual([board.redo(), view(board)], [true, after]);
  board.undo();
  assert.deepEqual(board.move(direction), turn);
});

test('a record is URL-safe and opens the same game', () => {
  const board = play(new Board({ seed: '种子 & <b>', rules: 'brisk', size: 6, target: 4096 }), 200);
  const record = board.toRecord();
  assert.equal(encodeURIComponent(record), record);
  const copy = Board.fromRecord(` "https://example.org/#replay=${record}".`);
  assert.ok(copy instanceof Board);
  assert.deepEqual([view(copy), copy.seed, copy.rules, copy.target], [view(board), board.seed, 'brisk', 4096]);
});

test('cells are a copy, going in and coming out', () => {
  const cells = topRow([2, _, _]);
  const board = new Board({ cells });
  cells[0][0] = board.cells[0][0] = 4;
  assert.deepEqual(board.cells, topRow([2, _, _]));
});

const NOT_TEXT = [null, true, 4n, Symbol('x'), {}, [], () => {}, NaN, Infinity];
const BAD_OPTIONS = {
  rules: [...NOT_TEXT, 0, '', 'Classic', 'easy'],
  size: [...NOT_TEXT, '4', 2, 9, 4.5, 260, -4, 2 ** 32 + 4, 2 ** 64, [4]],
  target: [...NOT_TEXT, '2048', 0, 4, 100, 2048.5, -8, 2 ** 18, 2 ** 32 + 8, 2 ** 64],
  seed: [...NOT_TEXT, 'x'.repeat(257), 'x'.repeat(3e6)],
  cells: [
    ...NOT_TEXT,
    'cells',
    [2, 2, 2],
    topRow([2, 2]),
    topRow(Array(9).fill(2)),
    [[2, 2, 2], [2, 2], [2, 2, 2]],
    [[2, 2, 2], [2, 2, 2], null],
    Array(2 ** 32 - 1),
    topRow(Array(3)),
    ...[...NOT_TEXT, 1, 3, -2, 2.5, '2', 2 ** 31, 2 ** 32 + 2, 2 ** 64].map((tile) => topRow([tile, _, _])),
  ],
};

function assertRefused(call, pattern) {
  assert.throws(call, (error) => error.constructor === Error && pattern.test(error.message));
}

for (const [name, values] of Object.entries(BAD_OPTIONS)) {
  test(`a bad \`${name}\` is named, with what is allowed`, () => {
    for (const value of values) assertRefused(() => new Board({ [name]: value }), new RegExp(`^${name} must `));
  });
}

test('so are unknown and contradictory options', () => {
  assertRefused(() => new Board({ sise: 4 }), /'sise'.*rules, size, target, seed and cells/);
  assertRefused(() => new Board({ size: 4, cells: topRow([2, 2, 2]) }), /^size must equal/);
  assertRefused(() => new Board({ size: 3, target: 2048 }), /^target .* to 1024$/);
  for (const options of [null, 4, 'classic', [], () => {}]) assertRefused(() => new Board(options), /^options must/);
});

test('a bad argument to a method leaves the board as it was', () => {
  const board = play(new Board({ seed: 1 }), 5);
  const record = board.toRecord();
  for (const value of [...NOT_TEXT, undefined, 0, '', 'UP', 'north', ['up']]) {
    assertRefused(() => board.move(value), /^direction must be 'up'/);
    assertRefused(() => board.peek(value), /^direction must be 'up'/);
    assertRefused(() => Board.fromRecord(value), /^record must/);
  }
  for (const seed of BAD_OPTIONS.seed) assertRefused(() => board.restart(seed), /^seed must/);
  assertRefused(() => Board.fromRecord(record.slice(0, -3)), /cut short/);
  assertRefused(() => Board.fromRecord(record.replace('-A', '-B')), /altered/);
  assertRefused(() => Board.fromRecord('g'.repeat(3e6)), /too long/);
  assert.equal(board.toRecord(), record);
  assert.equal(play(board, 1).moveCount, 6);
});

test('an option that throws, or a freed board, traps nothing', () => {
  const mine = new RangeError('from a getter');
  const throwing = { get size() { throw mine; } };
  assert.throws(() => new Board(throwing), mine);
  const freed = new Board();
  freed.free();
  assert.throws(() => freed.move('up'), (error) => !(error instanceof WebAssembly.RuntimeError));
  assert.equal(play(new Board(), 3).moveCount, 3);
});

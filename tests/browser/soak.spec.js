// A seeded random walk over two tabs, checked against `Board` after every action.
// SOAK_ACTIONS and SOAK_SEED set its length and its seed.

import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { isDeepStrictEqual } from 'node:util';

import { expect, test } from '../support/fixtures.js';
import { Board, KEYS, openGame, position } from '../support/game.js';

const LENGTH = Number(process.env.SOAK_ACTIONS ?? 400);
const SEED = process.env.SOAK_SEED ?? '2048';
const PAST_GAMES = 20;

let rolls = 0;
const below = (limit) => createHash('sha256').update(`${SEED} ${rolls++}`).digest().readUInt32LE() % limit;
const pick = (choices) => choices[below(choices.length)];

/** A game at the end of its redo history, and how much of that is played. */
function identity(board) {
  const played = board.moveCount;
  while (board.redo());
  const record = board.toRecord();
  while (board.moveCount > played) board.undo();
  return `${played} ${record}`;
}

const isUntouched = (board) => board.moveCount === 0 && identity(board) === `0 ${board.toRecord()}`;

function gamesIn(backup) {
  return Array.from(backup.matchAll(/^game \d+ (\w+) (\d) (\d) \d+ \d+ \d+ (\d+) (\S+)$/gm), ([, kind, current, ranked, played, record]) => {
    const board = Board.fromRecord(record);
    while (board.moveCount > played) board.undo();
    return { board, isRanked: ranked === '1', isOwn: kind === 'own' && current === '1' };
  });
}

/** What the two tabs must show and keep. */
class Walk {
  /** The game in progress and the Best, by size. */
  games = new Map();
  bests = new Map();
  /** The games that were left, newest last. */
  past = [];
  backups = [];
  mayAwaitHint = false;
  /** Keys that are yet to be sent, each with the state that it must lead to. */
  typed = [];

  constructor(tabs) {
    this.tabs = tabs;
    this.tab = tabs[0];
  }

  get page() {
    return this.tab.page;
  }

  get game() {
    return this.games.get(this.tab.size);
  }

  /** The page deals at random, so a new game is the one thing that is taken from it. */
  async adoptNewGame() {
    const board = await this.tab.board();
    assert.deepEqual([board.size, board.moveCount], [this.tab.size, 0]);
    this.games.set(board.size, { board, isRanked: true });
  }

  expectedState() {
    const { board, isRanked } = this.game;
    const best = Math.max(this.bests.get(board.size) ?? 0, isRanked ? board.score : 0);
    this.bests.set(board.size, best);
    return { ...position(board), best };
  }

  async check() {
    const state = () => this.page.evaluate(() => document.querySelector('game-2048').state);
    if (!isDeepStrictEqual(await state(), this.expectedState())) await expect.poll(state).toEqual(this.expectedState());
  }

  /** Keys in a row go out together, which is many times quicker. The page notes its state after each. */
  async sendKeys() {
    const typed = this.typed.splice(0);
    if (typed.length === 0) return;
    await Promise.all(typed.map(({ key }) => this.tab.session.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', ...key })));
    const states = await this.page.evaluate((count) => window.statesAfterKeys.splice(0).slice(-count), typed.length);
    assert.deepEqual(states, typed.map(({ state }) => state));
  }

  /** The end banner covers the menu's button. A blocked move brings it up if it was cancelled. */
  async uncoverMenu() {
    if (this.game.board.status === 'playing') return;
    await this.page.keyboard.press('ArrowUp');
    await this.tab.element.locator('[data-command=cancel]').click();
  }

  async useMenu(...values) {
    await this.uncoverMenu();
    await this.tab.useMenu(...values);
  }

  /** From the open backup dialog. */
  async export() {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.tab.element.locator('[data-action=export]').click()]);
    return readFile(await download.path(), 'utf8');
  }

  assertKeptIn(backup) {
    const kept = gamesIn(backup).map(({ board }) => identity(board));
    for (const { board } of [...this.games.values(), ...this.past.slice(-PAST_GAMES)]) {
      assert.ok(isUntouched(board) || kept.includes(identity(board)), `lost: ${identity(board)}`);
    }
  }
}

function noteStatesAfterKeys() {
  window.statesAfterKeys = [];
  const note = () => window.statesAfterKeys.push(document.querySelector('game-2048').state);
  // By then the game has its own listener, which runs first.
  addEventListener('game-ready', () => addEventListener('keydown', note));
}

const SHIFT = 8;

/** Each after its weight: what a key does to the board, and the key. */
const KEY_ACTIONS = {
  move: [1500, (board) => {
    const direction = pick(Object.keys(KEYS));
    board.move(direction);
    return { key: KEYS[direction] };
  }],
  undo: [240, (board) => {
    board.undo();
    return { key: 'u' };
  }],
  redo: [110, (board) => {
    board.redo();
    return { key: 'U', modifiers: SHIFT };
  }],
};

const OTHER_ACTIONS = {
  keepGoing: [5, (walk) => walk.tab.call('keepGoing').then(() => walk.game.board.keepGoing())],

  newGame: [20, async (walk) => {
    const left = walk.game;
    await walk.page.keyboard.press('n');
    await walk.adoptNewGame();
    if (isUntouched(left.board)) return;
    if (below(3) > 0) return walk.past.push(left);
    await walk.tab.part('restore').click();
    walk.games.set(left.board.size, left);
    // For a moment it took the place of the oldest.
    walk.past = walk.past.slice(1 - PAST_GAMES);
  }],

  otherTab: [40, async (walk) => {
    const stored = ({ page }) => page.evaluate(() => ({ ...localStorage }));
    // A hint, and each tab's copy of the storage, arrive faster than a player can change tabs.
    if (walk.mayAwaitHint) await walk.tab.call('hint');
    walk.mayAwaitHint = false;
    await expect.poll(async () => isDeepStrictEqual(...(await Promise.all(walk.tabs.map(stored))))).toBe(true);
    walk.tab = walk.tabs.find((tab) => tab !== walk.tab);
    await walk.page.bringToFront();
  }],

  size: [4, async (walk) => {
    const size = pick([3, 4, 5, 8].filter((size) => size !== walk.tab.size));
    await walk.useMenu(`size=${size}`);
    await walk.tab.closeDialog();
    walk.tab.size = size;
    if (!walk.game) await walk.adoptNewGame();
  }],

  setting: [4, async (walk) => {
    await walk.useMenu();
    const control = pick(await walk.tab.element.locator('label:has([value^="theme="], [value^="speed="], [value^="buttons="]), select').all());
    if (await control.evaluate((element) => element.matches('select'))) await control.selectOption({ index: below(4) });
    else await control.click();
    await walk.tab.closeDialog();
  }],

  dialog: [4, async (walk) => {
    await walk.useMenu(pick(['past-games', 'statistics', 'review', 'help']));
    await walk.page.keyboard.press('n');
    await walk.tab.closeDialog();
  }],

  resize: [10, async ({ page }) => {
    await page.setViewportSize({ width: 280 + below(500), height: 320 + below(400) });
    await page.emulateMedia({ reducedMotion: below(5) ? 'reduce' : 'no-preference' });
  }],

  reload: [5, async (walk) => {
    await walk.tab.reload();
    walk.tab.size = (await walk.tab.state()).cells.length;
  }],

  hint: [15, async (walk) => {
    const legal = walk.game.board.legalMoves();
    walk.mayAwaitHint = below(2) === 0;
    if (walk.mayAwaitHint) return walk.page.keyboard.press('h');
    const hint = await walk.tab.call('hint');
    assert.ok(legal.length ? legal.includes(hint) : hint === null, `hint: ${hint}`);
  }],

  autoplay: [4, async (walk) => {
    if (walk.game.board.status !== 'playing') return;
    const heard = await walk.tab.listen('game-move');
    await walk.tab.call('autoplay', pick(['fast', 'max']));
    await expect.poll(walk.tab.moveCount).toBeGreaterThan(walk.game.board.moveCount);
    await walk.tab.call('autoplay', false);
    for (const { direction } of await heard()) assert.ok(walk.game.board.move(direction).moved);
    walk.game.isRanked = false;
  }],

  share: [3, async (walk) => {
    const { board } = walk.game;
    if (board.moveCount === 0) return;
    await walk.useMenu('share');
    const link = await walk.tab.element.locator('dialog input[readonly]').first().inputValue();
    assert.equal(Board.fromRecord(link).toRecord(), board.toRecord());
    await walk.tab.part('pasted').fill(link);
    await walk.page.keyboard.press('Enter');
    await walk.tab.part('scrubber').fill(String(board.moveCount));
    await walk.tab.expectToShow(board);
    await walk.tab.part('back').click();
  }],

  backup: [3, async (walk) => {
    await walk.useMenu('backup');
    const before = await walk.export();
    walk.assertKeptIn(before);
    walk.backups.push(before);
    if (below(2)) await importOldBackup(walk, before);
    await walk.tab.closeDialog();
  }],
};

/** It may carry a game further or fill an empty board, but must lose no move. */
async function importOldBackup(walk, before) {
  const status = walk.tab.element.locator('dialog [role=status]');
  const exported = await status.textContent();
  await walk.tab.part('backup-file').setInputFiles({ name: 'backup.txt', mimeType: 'text/plain', buffer: Buffer.from(pick(walk.backups)) });
  await expect(status).not.toHaveText(exported);
  await expect(status).not.toHaveAttribute('data-problem');
  const after = await walk.export();
  const kept = gamesIn(after);
  for (const { board } of gamesIn(before)) {
    const goesThrough = ({ board: later }) => {
      while (later.moveCount > board.moveCount) later.undo();
      return isDeepStrictEqual(later.cells, board.cells);
    };
    assert.ok(kept.some((game) => game.board.seed === board.seed && goesThrough(game)), `lost: ${identity(board)}`);
  }
  for (const game of gamesIn(after).filter(({ isOwn }) => isOwn)) walk.games.set(game.board.size, game);
  walk.past = [];
}

async function act(walk, name) {
  if (name in KEY_ACTIONS) {
    const key = KEY_ACTIONS[name][1](walk.game.board);
    return walk.typed.push({ key, state: walk.expectedState() });
  }
  await walk.sendKeys();
  await OTHER_ACTIONS[name][1](walk);
  await walk.check();
}

test.use({ viewport: { width: 400, height: 700 }, reducedMotion: 'reduce' });

test(`${LENGTH} random actions in two tabs lose no game, lower no Best and log no error`, async ({ page, context }) => {
  test.setTimeout(120_000 + 500 * LENGTH);
  context.setDefaultTimeout(30_000);
  await context.addInitScript(noteStatesAfterKeys);
  const openTab = async (page) => Object.assign(await openGame(page), { size: 4, session: await context.newCDPSession(page) });
  const tabs = [await openTab(page), await openTab(await context.newPage())];
  const walk = new Walk(tabs);
  await walk.adoptNewGame();

  const urn = Object.entries({ ...KEY_ACTIONS, ...OTHER_ACTIONS }).flatMap(([name, [weight]]) => Array(weight).fill(name));
  const counts = {};
  for (let step = 1; step <= LENGTH; step++) {
    // Even a short walk takes every action once.
    const name = (step % 8 === 0 && Object.keys(OTHER_ACTIONS)[step / 8 - 1]) || pick(urn);
    counts[name] = (counts[name] ?? 0) + 1;
    try {
      await act(walk, name);
    } catch (cause) {
      throw new Error(`Action ${step} of seed ${SEED}: ${name}`, { cause });
    }
    if (step % 2000 === 0) console.log(step, JSON.stringify(counts));
  }
  await walk.sendKeys();
  await walk.useMenu('backup');
  walk.assertKeptIn(await walk.export());
});

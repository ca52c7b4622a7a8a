// What a large library of games costs: start-up, the dialogs that read it, a new game, and an import.

import assert from 'node:assert/strict';
import { mkdir, writeFile } from 'node:fs/promises';
import { Board, init } from '../../dist/game-2048.js';
import { backupOf } from '../../tests/support/backups.js';
import { cpuTime, median } from './games.js';

const ROUND = ['left', 'down', 'right', 'up'];
const MOVES = 1000;
const STORED_GAMES = 2000;
/** About 4 MB, which is more than the library has room for. */
const IMPORTED_GAMES = 9500;
const FILE = 'target/benchmark-backup.txt';
const REPEATS = 3;

/** On 6×6, where going round the board lasts long enough. */
function playedGame(_, seed) {
  const board = new Board({ size: 6, seed });
  for (let turn = 0; board.moveCount < MOVES && board.status !== 'lost'; turn++) {
    board.keepGoing();
    board.move(ROUND[turn % 4]);
  }
  assert.equal(board.moveCount, MOVES);
  return board;
}

const countGames = (page) => page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(':past:')).length);

/** Until the frame that shows its result. */
function press(page, selector) {
  return page.locator(selector).evaluate((button) => {
    button.click();
    return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  });
}

/** From a real file, because Playwright would decode a buffer on the page's main thread. */
async function importGames(page, text) {
  await mkdir('target', { recursive: true });
  await writeFile(FILE, text);
  await press(page, '#menu');
  await press(page, 'button[value=backup]');
  await page.locator('#backup-file').setInputFiles(FILE);
  // No locator, whose search would add long tasks of its own.
  const isDone = () => document.querySelector('game-2048').shadowRoot.querySelector('.sheet .status').textContent.startsWith('Imported');
  await page.waitForFunction(isDone, null, { polling: 200, timeout: 0 });
}

/** The CPU time of each task that the page's main thread runs during `work`, in milliseconds. */
async function taskTimes(page, work) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline', '__metadata'] });
  await work();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const mainThreads = traceEvents.filter(({ args }) => args?.name === 'CrRendererMain');
  const isOnMainThread = (event) => mainThreads.some(({ pid, tid }) => pid === event.pid && tid === event.tid);
  return traceEvents.filter((event) => event.name === 'RunTask' && isOnMainThread(event)).map(({ tdur = 0 }) => tdur / 1000);
}

async function medianOf(sample) {
  const samples = [];
  while (samples.length < REPEATS) samples.push(await sample());
  return median(samples);
}

async function startUp(page) {
  const tasks = await taskTimes(page, () => page.reload().then(() => page.evaluate(() => window.playableAt)));
  return tasks.reduce((sum, time) => sum + time);
}

/** In a page that has just been loaded, so that nothing of it is warm. */
async function opening({ page, devtools }, dialog) {
  await page.reload();
  await press(page, '#menu');
  await page.locator('dialog[open]').waitFor();
  return cpuTime(devtools, () => press(page, `button[value=${dialog}]`));
}

async function newGame({ page, devtools }) {
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('ArrowRight');
  return cpuTime(devtools, () => page.keyboard.press('n'));
}

export async function* library([ours]) {
  await init();
  const games = Array.from({ length: IMPORTED_GAMES }, playedGame);
  for (const count of [0, STORED_GAMES]) {
    const figures = await ours.visit(async (visit) => {
      const { page } = visit;
      await importGames(page, backupOf(games.slice(0, count)));
      assert.equal(await countGames(page), count);
      return {
        'CPU of start-up': await medianOf(() => startUp(page)),
        'CPU of a new game': await medianOf(() => newGame(visit)),
        'CPU of opening Past games': await medianOf(() => opening(visit, 'past-games')),
      };
    });
    for (const [name, time] of Object.entries(figures)) {
      yield { measure: `${count.toLocaleString('en')} stored games: ${name}`, unit: 'ms', ours: time };
    }
  }
  const file = backupOf(games);
  const [tasks, kept] = await ours.visit(async ({ page }) => [await taskTimes(page, () => importGames(page, file)), await countGames(page)]);
  yield { measure: 'Games of 1,000 moves that the budget holds', ours: kept };
  const measure = `Importing ${(file.length / 1e6).toFixed(1)} MB:`;
  yield { measure: `${measure} CPU in all`, unit: 'ms', ours: tasks.reduce((sum, time) => sum + time) };
  yield { measure: `${measure} CPU of the longest task`, unit: 'ms', ours: tasks.reduce((most, time) => Math.max(most, time)) };
}

// A long game's review, from the press on Review to the curve. It includes starting the coach.

import assert from 'node:assert/strict';
import { Board, init, loadCoach } from '../../dist/game-2048.js';
import { cpuTime, median } from './games.js';

const MOVES = 1000;
const SLIP_EVERY = 50;
const GAMES = 5;

/** The coach's game with regular slips, or none if that ends early. */
async function scriptedRecord(coach, seed) {
  const board = new Board({ seed });
  while (board.moveCount < MOVES && board.legalMoves().length > 0) {
    const { best } = await coach.analyse(board.cells, { effort: 'fast' });
    const slip = board.moveCount % SLIP_EVERY === 0 && board.legalMoves().find((move) => move !== best);
    board.move(slip || best);
    board.keepGoing();
  }
  return board.moveCount === MOVES ? board.toRecord() : undefined;
}

function timeReview() {
  const root = document.querySelector('game-2048').shadowRoot;
  const start = performance.now();
  return new Promise((resolve) => {
    const look = () => root.getElementById('curve') && resolve(performance.now() - start);
    new MutationObserver(look).observe(root, { childList: true, subtree: true });
    root.querySelector('button[value=review]').click();
  });
}

/** In milliseconds, of all pages with their workers. Unlike the wait, it holds on a busy machine. */
async function processorTime(page) {
  const session = await page.context().browser().newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await session.detach();
  return processInfo.filter(({ type }) => type === 'renderer').reduce((sum, { cpuTime }) => sum + 1000 * cpuTime, 0);
}

async function sample({ page, devtools }, record) {
  await page.evaluate((record) => document.querySelector('game-2048').load(record), record);
  await page.locator('#menu').click();
  await page.locator('button[value=review]').waitFor();
  const before = await processorTime(page);
  let wait;
  const busy = await cpuTime(devtools, async () => (wait = await page.evaluate(timeReview)));
  const total = (await processorTime(page)) - before;
  assert.equal(await page.locator('#curve').inputValue(), `${MOVES}`);
  return { wait, total, busy };
}

export async function* review([ours]) {
  await init();
  const coach = await loadCoach();
  const samples = [];
  for (let seed = 0; samples.length < GAMES; seed++) {
    const record = await scriptedRecord(coach, `review ${seed}`);
    if (record) samples.push(await ours.visit((visit) => sample(visit, record)));
  }
  coach.close();
  const figures = { wait: 'the wait', total: 'processor time', busy: 'of that, the main thread' };
  for (const [name, label] of Object.entries(figures)) {
    yield { measure: `A review of 1,000 moves on 4×4: ${label}`, unit: 'ms', ours: median(samples.map((it) => it[name])) };
  }
}

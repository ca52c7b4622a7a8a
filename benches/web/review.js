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

async function sample({ page, devtools }, record) {
  await page.evaluate((record) => document.querySelector('game-2048').load(record), record);
  await page.locator('#menu').click();
  await page.locator('button[value=review]').waitFor();
  let wait;
  const busy = await cpuTime(devtools, async () => (wait = await page.evaluate(timeReview)));
  assert.equal(await page.locator('#curve').inputValue(), `${MOVES}`);
  return { wait, busy };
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
  const measure = 'A review of 1,000 moves on 4×4:';
  yield { measure: `${measure} the wait`, unit: 'ms', ours: median(samples.map(({ wait }) => wait)) };
  yield { measure: `${measure} the main thread`, unit: 'ms', ours: median(samples.map(({ busy }) => busy)) };
}

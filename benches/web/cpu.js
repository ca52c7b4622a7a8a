// Main-thread CPU a move: input, rules, saving, layout and every frame of the animation.

import assert from 'node:assert/strict';
import { setTimeout as pause } from 'node:timers/promises';
import { compare, cpuTime, KEYS } from './games.js';

const MOVES = 200;
const SETTLING_MS = 1000;

/** Two games of a hundred keys, so that neither game sits lost and idle. */
function script({ restartKey }) {
  const half = Array.from({ length: MOVES / 2 }, (_, index) => KEYS[index % 4]);
  return [...half, restartKey, ...half];
}

async function paced(page, keys) {
  const start = performance.now();
  for (const [index, key] of keys.entries()) {
    await pause(Math.max(0, start + 150 * index - performance.now()));
    await page.keyboard.press(key);
  }
}

/** In one task, so that no frame comes between the moves. */
function burst(page, keys) {
  return page.evaluate((keys) => {
    const arrows = { ArrowLeft: 37, ArrowUp: 38, ArrowRight: 39, ArrowDown: 40 };
    for (const key of keys) {
      const keyCode = arrows[key] ?? key.toUpperCase().charCodeAt(0);
      const code = arrows[key] ? key : `Key${key.toUpperCase()}`;
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key, code, keyCode, bubbles: true, cancelable: true }));
    }
  }, keys);
}

const perMove = (press) => (game) =>
  game.visit(async ({ page, devtools }) => {
    await pause(SETTLING_MS);
    const spent = await cpuTime(devtools, () => press(page, script(game)).then(() => pause(SETTLING_MS)));
    assert.ok((await page.evaluate(game.score)) > 100, `${game.name} didn't play`);
    return [spent / MOVES];
  });

export async function* cpu(games) {
  yield* await compare(games, 3, [['CPU a move, 200 moves 150 ms apart', 'ms']], perMove(paced));
  yield* await compare(games, 5, [['CPU a move, the same as one burst', 'ms']], perMove(burst));
}

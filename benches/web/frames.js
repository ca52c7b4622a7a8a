// When frames come: at once after a key, and never while nothing happens.

import { compare, KEYS, median } from './games.js';

/** In the page: notes for each move which frame first changes the canvas, and when that is painted. */
function watchCanvas(size) {
  const game = document.querySelector('game-2048');
  game.load({ size, seed: 'latency' });
  const canvas = game.shadowRoot.querySelector('canvas');
  const nextFrame = () => new Promise(requestAnimationFrame);
  window.remember = () => Object.assign(window, { before: canvas.toDataURL(), reaction: undefined });

  let pressedAt;
  addEventListener('keydown', ({ timeStamp }) => (pressedAt = timeStamp), { capture: true });
  // By then the game has asked for its frame, so these frame callbacks run after it has painted.
  game.addEventListener('game-move', () => {
    window.reaction = (async () => {
      for (let frame = 1; ; frame++) {
        await nextFrame();
        const delay = performance.now() - pressedAt;
        if (canvas.toDataURL() !== window.before) return { frame, delay };
      }
    })();
  });
}

async function reactions({ page, devtools }, size, rate) {
  await page.evaluate(watchCanvas, size);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate });
  const seen = [];
  for (let index = 0; index < 30; index++) {
    await page.waitForTimeout(400);
    await page.evaluate(() => void window.remember());
    await page.keyboard.press(KEYS[index % 4]);
    seen.push(await page.evaluate(() => window.reaction));
  }
  return seen.filter(Boolean);
}

export async function* latency([ours]) {
  for (const [size, rate, setting] of [[4, 1, '4×4'], [8, 4, '8×8, CPU slowed 4×']]) {
    const seen = await ours.visit((visit) => reactions(visit, size, rate));
    const measure = `Key to first changed frame, ${setting}`;
    yield { measure, unit: 'frames, worst', ours: Math.max(...seen.map(({ frame }) => frame)) };
    yield { measure, unit: 'ms, median', ours: median(seen.map(({ delay }) => delay)) };
  }
}

/** In the page: keeps count of the frames and timers that run, and of those that wait. */
function watchCallbacks() {
  window.callbacks = { ran: 0, waiting: new Set() };
  const pairs = { requestAnimationFrame: 'cancelAnimationFrame', setTimeout: 'clearTimeout', setInterval: 'clearInterval' };
  for (const [start, cancel] of Object.entries(pairs)) {
    const real = { start: window[start].bind(window), cancel: window[cancel].bind(window) };
    window[start] = (callback, ...rest) => {
      const id = real.start((...args) => {
        window.callbacks.ran++;
        if (start !== 'setInterval') window.callbacks.waiting.delete(start + id);
        callback(...args);
      }, ...rest);
      window.callbacks.waiting.add(start + id);
      return id;
    };
    window[cancel] = (id) => {
      window.callbacks.waiting.delete(start + id);
      real.cancel(id);
    };
  }
}

export async function* idle(games) {
  async function rest({ page }) {
    for (const key of KEYS) await page.keyboard.press(key);
    await page.waitForTimeout(2000);
    await page.evaluate(() => (window.callbacks.ran = 0));
    await page.waitForTimeout(5000);
    return page.evaluate(() => [window.callbacks.ran + window.callbacks.waiting.size]);
  }
  const prepare = ({ page }) => page.addInitScript(watchCallbacks);
  yield* await compare(games, 1, [['Frames and timers, run or waiting, in 5 s of idleness']], (game) => game.visit(rest, prepare));
}

// The games under measurement, behind one interface, and what the measurements share.

import { openUntilPlayable } from '../../tests/support/first-visit.js';
import { serve } from '../../tests/support/server.js';

/** Round the board. Such a game nearly always outlasts a hundred moves. */
export const KEYS = ['ArrowLeft', 'ArrowDown', 'ArrowRight', 'ArrowUp'];

const OURS = {
  name: 'ours',
  restartKey: 'n',
  open: openUntilPlayable,
  score: () => document.querySelector('game-2048').state.score,
};

const ORIGINAL = {
  name: 'original',
  restartKey: 'r',
  async open(page, url) {
    await page.goto(url);
    await page.waitForSelector('.tile', { state: 'attached' });
    return page.evaluate(() => performance.getEntriesByType('navigation')[0].loadEventStart);
  },
  score: () => parseInt(document.querySelector('.score-container').textContent),
};

/** Ours comes first. `game.visit(use, prepare)` opens the game in a fresh profile for `use`. */
export function startGames(browser, originalRoot) {
  async function start(kind, root) {
    const site = await serve({ root, gzip: true });
    async function visit(use, prepare) {
      // What the service worker fetches, once the game is up, is no part of any figure.
      const context = await browser.newContext({ serviceWorkers: 'block', viewport: { width: 1280, height: 800 } });
      const page = await context.newPage();
      const devtools = await context.newCDPSession(page);
      await prepare?.({ page, devtools });
      site.requests.length = 0;
      const playableAt = await kind.open(page, site.url);
      return use({ page, devtools, playableAt }).finally(() => context.close());
    }
    return { ...kind, root, site, visit };
  }
  return Promise.all([start(OURS), ...(originalRoot ? [start(ORIGINAL, originalRoot)] : [])]);
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/**
 * Rows of medians. `sample(game)` gives a figure for each of `measures`, each `[name, unit]`.
 * The games take turns, so that a busy machine slows both alike.
 */
export async function compare(games, rounds, measures, sample) {
  const samples = games.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, game] of games.entries()) samples[index].push(await sample(game));
  }
  return measures.map(([measure, unit], column) => {
    const [ours, original] = samples.map((rows) => median(rows.map((row) => row[column])));
    return { measure, unit, ours, original };
  });
}

/** The main thread's CPU time during `work`, in milliseconds. */
export async function cpuTime(devtools, work) {
  async function soFar() {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'TaskDuration').value;
  }
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const before = await soFar();
  await work();
  const spent = (await soFar()) - before;
  await devtools.send('Performance.disable');
  return spent;
}

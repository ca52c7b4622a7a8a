// A first visit, with every response gzipped at level 9.

import { totalBytes } from '../../tests/support/first-visit.js';
import { compare } from './games.js';

const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };

async function throttle({ page, devtools }) {
  // A new window loads pages of the browser's own, which would compete for the processor.
  await page.waitForTimeout(2000);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', SLOW_NETWORK);
  await page.addInitScript(() => {
    window.layoutShift = 0;
    const add = (list) => list.getEntries().forEach(({ value }) => (window.layoutShift += value));
    new PerformanceObserver(add).observe({ type: 'layout-shift' });
  });
}

export async function* load(games) {
  const measures = [
    ['Fetched by a first visit', 'bytes'],
    ['Requests'],
    ['Playable at 1.6 Mbit/s, 150 ms; original: its load event', 'ms'],
    ['Layout shift'],
  ];
  yield* await compare(games, 5, measures, ({ visit, site }) =>
    visit(async ({ page, playableAt }) => {
      await page.waitForTimeout(1000);
      const shift = await page.evaluate(() => window.layoutShift);
      return [totalBytes(site.requests), site.requests.length, playableAt, shift];
    }, throttle),
  );
}

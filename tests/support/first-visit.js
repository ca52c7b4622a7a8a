// What the size check and the benchmark both mean by "playable".

/** Opens the hosted page and waits for its game. Gives the milliseconds since navigation began. */
export async function openUntilPlayable(page, url) {
  await page.addInitScript(() => {
    window.playableAt = new Promise((resolve) => {
      addEventListener('game-ready', () => requestAnimationFrame(() => resolve(performance.now())));
    });
  });
  await page.goto(url);
  return page.evaluate(() => window.playableAt);
}

export const totalBytes = (requests) => requests.reduce((sum, { bytes }) => sum + bytes, 0);

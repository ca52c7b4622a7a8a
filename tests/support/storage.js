// A page's localStorage, as the browser tests handle it.

export const stored = (page) => page.evaluate(() => ({ ...localStorage }));

/** Fills it with an item of the host's, all but `room` characters. */
export function fillStorage(page, room = 0) {
  return page.evaluate((room) => {
    let length = 0;
    for (let step = 1 << 23; step > 0; step >>= 1) {
      try {
        localStorage.filler = 'x'.repeat(length + step);
        length += step;
      } catch {
        // Half as much may fit.
      }
    }
    localStorage.filler = 'x'.repeat(length - room);
  }, room);
}

export const freeStorage = (page) => page.evaluate(() => localStorage.removeItem('filler'));

import { expect, test } from '../support/fixtures.js';
import { findGame, nextFrames, OPEN_BOARD, openGame, touchScreen } from '../support/game.js';

const OFFSETS = { up: [10, -80], down: [-10, 80], left: [-80, 10], right: [80, -10] };
const shifted = ({ x, y }, right, down) => ({ x: x + right, y: y + down });

/** Gives the moves since it was last asked. Pointer moves are delivered with frames. */
async function watchMoves(game) {
  const heard = await game.listen('game-move');
  return () => nextFrames(game.page).then(async () => (await heard()).map(({ direction }) => direction));
}

for (const pointerType of ['mouse', 'pen']) {
  test(`a ${pointerType} swipes, but not with a click or its second button`, async ({ page, context }) => {
    const game = await openGame(page, OPEN_BOARD);
    const [moves, session, centre] = [await watchMoves(game), await context.newCDPSession(page), await game.centre()];
    async function drag(from, offset, button = 'left') {
      const to = shifted(from, ...offset);
      for (const [type, point] of [['mousePressed', from], ['mouseMoved', to], ['mouseReleased', to]]) {
        await session.send('Input.dispatchMouseEvent', { type, ...point, button, pointerType, clickCount: 1 });
      }
    }
    for (const offset of Object.values(OFFSETS)) await drag(centre, offset);
    await drag({ x: 20, y: 300 }, OFFSETS.up);
    expect(await moves()).toEqual([...Object.keys(OFFSETS), 'up']);

    await drag(centre, [3, 3]);
    await page.mouse.move(centre.x + 200, centre.y);
    await drag(centre, OFFSETS.down, 'middle');
    expect(await moves()).toEqual([]);
  });
}

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true });

  test('a finger swipes anywhere on the hosted page, which never scrolls', async ({ page }) => {
    const game = await openGame(page, OPEN_BOARD);
    const [moves, { swipe }] = [await watchMoves(game), await touchScreen(page)];
    for (const offset of Object.values(OFFSETS)) await swipe(await game.centre(), ...offset);
    await swipe({ x: 200, y: 780 }, 0, -300);
    await swipe({ x: 200, y: 10 }, 0, 400);
    const button = await game.button('New game').boundingBox();
    await swipe(shifted(button, 10, 10), 60, 0);
    expect(await moves()).toEqual([...Object.keys(OFFSETS), 'up', 'down', 'right']);
    expect(await game.moveCount()).toBe(7);
    expect(await page.evaluate(() => [scrollY, visualViewport.pageTop, getComputedStyle(document.documentElement).overscrollBehavior])).toEqual([0, 0, 'none']);
  });

  test('a tap straight after a flick is heard', async ({ page, context }) => {
    const game = await openGame(page, OPEN_BOARD);
    const [session, centre, undo] = [await context.newCDPSession(page), await game.centre(), await game.button('Undo').boundingBox()];
    const heard = await game.listen('game-move');
    // The browser takes a finger's speed from these times.
    const start = Date.now();
    const touch = (type, ms, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: (start + ms) / 1000 });
    await touch('touchStart', 0, centre);
    for (const step of [1, 2, 3, 4]) await touch('touchMove', 8 * step, shifted(centre, 0, 40 * step));
    await touch('touchEnd', 40);
    await touch('touchStart', 200, shifted(undo, 20, 20));
    await touch('touchEnd', 250);
    await expect.poll(game.moveCount).toBe(0);
    expect(await heard()).toHaveLength(1);
  });

  test('taps, diagonals, extra fingers and cancelled touches cause no move and block none', async ({ page }) => {
    const game = await openGame(page, OPEN_BOARD);
    const [moves, { touch, swipe }, centre] = [await watchMoves(game), await touchScreen(page), await game.centre()];
    await swipe(centre, 4, -6);
    await swipe(centre, 70, 70);
    await touch('touchStart', centre);
    await touch('touchMove', shifted(centre, 18, 0));
    await touch('touchCancel');
    expect(await moves()).toEqual([]);

    await touch('touchStart', centre);
    await touch('touchMove', shifted(centre, 40, 40));
    await touch('touchMove', shifted(centre, 40, 120));
    await touch('touchEnd');
    expect(await moves()).toEqual(['down']);

    const other = shifted(centre, -100, 0);
    await touch('touchStart', centre, other);
    await touch('touchMove', centre, shifted(other, 60, 0));
    expect(await moves()).toEqual([]);
    await touch('touchMove', shifted(centre, 0, -90), shifted(other, 60, 0));
    await touch('touchEnd');
    expect(await moves()).toEqual(['up']);

    // Two thumbs: the second lands before the first has lifted.
    await touch('touchStart', centre);
    await touch('touchMove', shifted(centre, 60, 0));
    await moves();
    await touch('touchStart', shifted(centre, 60, 0), other);
    await touch('touchMove', shifted(centre, 60, 0), shifted(other, -60, 0));
    await touch('touchEnd');
    expect(await moves()).toEqual(['left']);
  });

  test('a thumb that rests on the page blocks no swipe', async ({ page, context }) => {
    const game = await openGame(page, OPEN_BOARD);
    const [moves, session, centre] = [await watchMoves(game), await context.newCDPSession(page), await game.centre()];
    const [start, thumb] = [Date.now(), { id: 0, x: 8, y: 780 }];
    const touch = (type, ms, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: (start + ms) / 1000 });
    await touch('touchStart', 0, thumb);
    await touch('touchStart', 1000, thumb, { id: 1, ...centre });
    await touch('touchMove', 1020, thumb, { id: 1, ...shifted(centre, 0, -90) });
    expect(await moves()).toEqual(['up']);
  });

  test('where the hosted page needs to scroll, a swipe beside the board scrolls it', async ({ page }) => {
    await page.setViewportSize({ width: 300, height: 340 });
    const game = await openGame(page, OPEN_BOARD);
    const [moves, { swipe }] = [await watchMoves(game), await touchScreen(page)];
    await swipe(shifted(await game.part('message').boundingBox(), 20, 10), 0, -50);
    await expect.poll(() => game.part('game').evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(0);
    expect(await moves()).toEqual([]);
  });

  test('an embedded game takes touches on its board alone, and leaves room to scroll past', async ({ page, openHost }) => {
    await openHost('<game-2048></game-2048><div style="height: 3000px"></div>', { head: '<style>body { margin: 0 }</style>' });
    const game = await findGame(page);
    await game.call('load', OPEN_BOARD);
    const [moves, { swipe }] = [await watchMoves(game), await touchScreen(page)];
    await swipe(await game.centre(), 0, -100);
    expect([await moves(), await page.evaluate(() => scrollY)]).toEqual([['up'], 0]);

    await swipe(shifted(await game.part('message').boundingBox(), 20, 10), 0, -60);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    expect(await moves()).toEqual([]);

    await game.set({ controls: 'none' });
    await page.setViewportSize({ width: 800, height: 390 });
    await expect.poll(async () => (await game.part('board').boundingBox()).height).toBeLessThan(390 - 44);
  });
});

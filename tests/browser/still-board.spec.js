// Nothing moves, shrinks, cuts off or covers the board.

import { expect, test } from '../support/fixtures.js';
import { nextFrames, ONE_FROM_A_LOSS, ONE_FROM_A_WIN, openGame, played } from '../support/game.js';

test.use({ hasTouch: true, reducedMotion: 'reduce' });

const refuseWrites = (page) => page.evaluate(() => {
  Storage.prototype.setItem = () => {
    throw new DOMException('Full', 'QuotaExceededError');
  };
});

/** In order: each adds to the last. */
const EVENTS = {
  'the offer to restore': (game) => game.play(2).then(() => game.call('restart')),
  'a hint': (game) => game.call('hint'),
  'a win with a long score': (game) => game.call('load', { cells: [[2 ** 20, 2 ** 20, 0, 0, 0], ...Array(4).fill([0, 0, 0, 0, 0])], target: 2 ** 21 }).then(() => game.call('move', 'left')),
  'a win': (game) => game.call('load', ONE_FROM_A_WIN).then(() => game.call('move', 'left')),
  'a loss': (game) => game.call('load', ONE_FROM_A_LOSS).then(() => game.call('move', 'right')),
  'a challenge': (game) => game.call('openLink', `#challenge=${played({ seed: 'friend', size: 3 }, 9).toRecord()}&undos=12&hints=10`).then(() => game.play(2)),
  'its end': (game) => game.play(1000),
  'a notice': (game) => game.call('openLink', 'g1-99-cut'),
  'full storage': (game) => refuseWrites(game.page).then(() => game.call('undo')),
};

/** The ids of the parts that lie over the board, or have text outside the screen. */
function intruders({ shadowRoot }) {
  const board = shadowRoot.getElementById('board').getBoundingClientRect();
  return [...shadowRoot.querySelectorAll('#banner, #notice, #warning')].filter((part) => {
    const { left, right, top, bottom } = part.getBoundingClientRect();
    const isOver = left < board.right && right > board.left && top < board.bottom && bottom > board.top;
    return isOver || top < 0 || bottom > innerHeight;
  }).map(({ id }) => id);
}

for (const [width, height] of [[375, 553], [360, 640], [320, 568], [390, 844], [667, 331]]) {
  for (const textSize of [16, 32]) {
    test(`at ${width}×${height}, with ${textSize} px text`, async ({ page, context }) => {
      await page.setViewportSize({ width, height });
      await (await context.newCDPSession(page)).send('Page.setFontSizes', { fontSizes: { standard: textSize } });
      const game = await openGame(page);
      const box = await game.part('board').boundingBox();
      expect(box.y + box.height).toBeLessThanOrEqual(height);
      for (const [name, happen] of Object.entries(EVENTS)) {
        await happen(game);
        await nextFrames(page);
        expect.soft(await game.part('board').boundingBox(), name).toEqual(box);
        expect.soft(await game.element.evaluate(intruders), name).toEqual([]);
      }
    });
  }
}

test('the warning that nothing is saved outlasts a notice, and folds into a sign', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 553 });
  const game = await openGame(page);
  await refuseWrites(page);
  await game.play(1);
  await game.call('openLink', 'g1-99-cut');
  await game.button('Dismiss').click();
  await expect(game.part('warning')).toContainText(/lost when you leave.*Backup still works/);
  await game.button('Fold the warning').press('Enter');
  await expect(game.part('warning')).toBeHidden();
  await game.button('Not saving').click();
  await game.button('Backup').click();
  await expect(page.getByRole('dialog', { name: 'Backup' })).toBeVisible();
});

test('the offer to restore leaves the kind of game in sight', async ({ page }) => {
  const game = await openGame(page);
  await game.play(3);
  await game.call('load', ONE_FROM_A_WIN);
  await expect(game.button('Restore previous game')).toBeVisible();
  await expect(game.part('message')).toHaveText('This game doesn’t count for Best.');
});

import { expect, test } from '../support/fixtures.js';
import { findGame, ONE_FROM_A_WIN, openGame } from '../support/game.js';

for (const [locale, lang, newGame] of [['zh-SG', 'zh-Hans', '新游戏'], ['zh-HK', 'zh-Hant', '新遊戲'], ['fr-FR', 'en', 'New game']]) {
  test.describe(`in a ${locale} browser`, () => {
    test.use({ locale });

    test(`the hosted page speaks ${lang}`, async ({ page }) => {
      const game = await openGame(page, ONE_FROM_A_WIN);
      await expect(page.locator('html')).toHaveAttribute('lang', lang);
      await expect(game.button(newGame)).toBeVisible();
      await game.call('openLink', 'no link');
      await page.keyboard.press('ArrowLeft');
      await expect(game.part('speech')).toContainText('2,048');
      const names = (await game.element.ariaSnapshot()).match(/"[^"]*"|: .*/g).join().replace('WASD', '');
      expect(/[a-z]{2}/i.test(names), names).toBe(lang === 'en');
    });
  });
}

test('an embedded game follows its attribute, then its page', async ({ page, openHost }) => {
  await openHost('<section lang="zh-TW"><game-2048></game-2048></section>');
  const game = await findGame(page);
  await expect(game.part('game')).toHaveAttribute('lang', 'zh-Hant');
  await game.set({ lang: 'zh-Hans' });
  await expect(game.button('新游戏')).toBeVisible();
  await game.set({ lang: null });
  await game.element.evaluate((element) => document.body.append(element));
  await expect(game.button('New game')).toBeVisible();
});

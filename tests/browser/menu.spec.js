import { closeDialog, dialogOf, openDialog, press } from '../support/dialogs.js';
import { expect, test } from '../support/fixtures.js';
import { findGame, openGame, touchScreen } from '../support/game.js';

test.use({ serviceWorkers: 'block' });

const radio = (page, name) => page.getByRole('radio', { name });

test('the dialogs are downloaded on first use, and again after a failure', async ({ page, site, consoleErrors }) => {
  consoleErrors.allow(/Failed to load resource/);
  const game = await openGame(page);
  expect(site.requests.filter(({ path }) => path.includes('panels'))).toEqual([]);
  for (const file of ['**/panels/open.js', '**/panels_bg.wasm']) {
    await page.route(file, (route) => route.abort(), { times: 1 });
    await game.button('Menu').click();
    await expect(game.part('notice')).toContainText('couldn’t be downloaded');
    await game.button('Dismiss').click();
    await expect(game.part('notice')).toBeHidden();
  }
  await expect(await openDialog(page)).toHaveAccessibleName('Menu');
});

test('Escape, the backdrop and Close each close it and give the focus back', async ({ page }) => {
  const game = await openGame(page);
  const ways = [() => page.keyboard.press('Escape'), () => page.mouse.click(4, 4), () => press(page, 'Close')];
  for (const close of ways) {
    const dialog = await openDialog(page, 'Help');
    await close();
    await expect(dialog).toHaveCount(0);
    await expect(game.button('Menu')).toBeFocused();
  }
  await game.play(2);
});

test('it works by keyboard alone, and no key in it reaches the game', async ({ page }) => {
  const game = await openGame(page);
  const board = await game.play(3);
  await game.button('Menu').press('Enter');
  await expect(page.getByRole('heading', { name: 'Menu' })).toBeFocused();
  for (const key of ['n', 'a', 'ArrowLeft', 'ArrowUp', 'Tab', 'Tab', 'Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByRole('heading', { name: 'Statistics' })).toBeFocused();
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Enter');
  await expect(game.button('Statistics')).toBeFocused();
  await expect(radio(page, '4×4')).toBeChecked();
  await game.expectToShow(board);

  await radio(page, '4×4').press('ArrowRight');
  await expect(radio(page, '5×5')).toBeFocused();
  expect((await game.state()).cells).toHaveLength(5);
});

test('every choice applies at once and survives a reload', async ({ page }) => {
  const game = await openGame(page);
  await openDialog(page);
  for (const name of ['6×6', 'Tough', 'Prism', 'Off']) await radio(page, name).check();
  await page.getByRole('switch', { name: 'Direction buttons' }).check();
  await page.getByRole('switch', { name: 'Letter shortcuts' }).uncheck();
  await expect(game.part('game')).toHaveAttribute('data-theme', 'prism');
  await page.getByLabel('Language').selectOption({ label: '繁體中文' });
  await expect(dialogOf(page)).toHaveAccessibleName('選單');

  await game.reload();
  expect((await game.state()).cells).toHaveLength(6);
  await openDialog(page);
  await page.getByLabel('語言').selectOption({ label: '自動' });
  for (const name of ['6×6', 'Tough', 'Prism', 'Off']) await expect(radio(page, name)).toBeChecked();
  await expect(page.getByRole('switch', { name: 'Direction buttons' })).toBeChecked();
  await expect(page.getByRole('switch', { name: 'Letter shortcuts' })).not.toBeChecked();
});

test('a host’s attributes show as fixed, and its language applies live', async ({ page, openHost }) => {
  await openHost('<game-2048 size="5" theme="stone" style="width: 400px"></game-2048>');
  const game = await findGame(page);
  const dialog = await openDialog(page);
  await expect(radio(page, '5×5')).toBeChecked();
  await expect(radio(page, '4×4')).toBeDisabled();
  await expect(radio(page, 'Dark')).toBeDisabled();
  await expect(radio(page, 'Brisk')).toBeEnabled();
  await game.set({ lang: 'zh-CN' });
  await expect(dialog).toHaveAccessibleName('菜单');
  await expect(page.getByRole('combobox')).toBeDisabled();
});

test('it leads to redo, quit, autoplay and the daily game of the local date', async ({ page }) => {
  await page.clock.setFixedTime(new Date(2027, 2, 4, 23, 59));
  const game = await openGame(page);
  const board = await game.play(3);
  await game.call('undo');
  await openDialog(page, 'Redo');
  await game.expectToShow(board);

  await openDialog(page, 'Quit');
  await expect(game.button('Resume')).toBeFocused();
  await game.button('Resume').click();

  await press(await openDialog(page, 'Autoplay'), 'Fast');
  await expect.poll(game.moveCount).toBeGreaterThan(5);
  await openDialog(page, 'Daily game');
  await expect(game.part('message')).toHaveText('Daily game 2027-03-04');
});

test('? opens the help, which fits one screen and credits the game’s author', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await openGame(page);
  await page.keyboard.press('?');
  await expect(dialogOf(page)).toContainText('Make 2048 to win');
  await expect(page.getByText('Gabriele Cirulli')).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole('heading', { name: 'How to play' })).toBeInViewport({ ratio: 1 });
});

test('past games can be resumed, replayed and reviewed, and count in the statistics', async ({ page }) => {
  const game = await openGame(page, { seed: 'past', size: 3 });
  const lost = await game.play(500);
  await game.call('restart');
  await game.play(2);
  const dialog = await openDialog(page, 'Statistics');
  await expect(dialog.getByRole('definition')).toHaveText(['1', '0', `${lost.score}`, `${lost.score}`]);
  await expect(dialog.getByRole('row', { name: `${Math.max(...lost.cells.flat())} 1 game` })).toBeVisible();

  await press(dialog, 'Back');
  await press(dialog, 'Past games');
  const cards = dialog.getByRole('listitem');
  await expect(cards).toHaveText([/In progress.*2 moves/, new RegExp(`^${lost.score} points3×3 Classic`)]);
  await press(cards.last(), 'Review');
  await expect(dialog.getByRole('figure')).toContainText(`Move ${lost.moveCount}`);
  await press(dialog, 'Back');
  await press(cards.last(), 'Replay');
  await expect(game.part('message')).toHaveText(`Replay: move 0 of ${lost.moveCount}`);

  await openDialog(page, 'Past games');
  await press(cards.last(), 'Resume');
  await game.expectToShow(lost);
});

test('a crash in a dialog is reported, spares the game, and is over at the next opening', async ({ page }) => {
  const game = await openGame(page);
  const board = await game.play(2);
  const errors = await game.listen('game-error');
  const dialog = await openDialog(page);
  await page.evaluate(() => {
    const real = document.createElement;
    document.createElement = () => {
      document.createElement = real;
      throw new Error('No more elements');
    };
  });
  await press(dialog, 'Help');
  await expect(dialog.getByRole('alert')).toContainText('Something went wrong');
  expect(await errors()).toHaveLength(1);
  await press(dialog, 'Close');
  await expect(await openDialog(page, 'Help')).toHaveAccessibleName('How to play');
  await closeDialog(page);
  await game.expectToShow(board);
});

test('removing the element while a dialog is open frees the page', async ({ page, openHost }) => {
  await openHost('<input aria-label="Name"><game-2048 style="width: 400px"></game-2048>');
  const game = await findGame(page);
  await openDialog(page);
  const element = await game.element.elementHandle();
  await element.evaluate((game) => game.remove());
  await page.getByLabel('Name').fill('Ada');
  await element.evaluate((game) => document.body.append(game));
  await game.ready();
  await expect(await openDialog(page, 'Help')).toHaveAccessibleName('How to play');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('a swipe scrolls the menu and makes no move', async ({ page }) => {
    const game = await openGame(page);
    const dialog = await openDialog(page);
    await (await touchScreen(page)).swipe({ x: 180, y: 560 }, 0, -400);
    await expect(dialog.getByRole('button', { name: 'Quit' })).toBeInViewport();
    expect(await game.moveCount()).toBe(0);
  });
});

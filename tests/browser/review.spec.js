import { dialogOf, openDialog, press, TRAP } from '../support/dialogs.js';
import { expect, test } from '../support/fixtures.js';
import { openGame } from '../support/game.js';

test.use({ serviceWorkers: 'block' });

test('the end of a game leads to the move that lost it, and back to before that move', async ({ page }) => {
  const game = await openGame(page, TRAP);
  await page.keyboard.press('ArrowRight');
  await game.button('Review').click();
  const dialog = dialogOf(page);
  await expect(dialog.getByRole('status')).toContainText('One move cost you the game');
  await expect(dialog.getByRole('img', { name: 'The chance of losing' })).toHaveAccessibleDescription(/move 1 \(100%\)/);
  await expect(dialog.getByRole('listitem')).toContainText(/Played: Right0% to surviveBetter: (Up|Down)/);

  await press(dialog, 'Try again from here');
  await expect(game.part('message')).toContainText('Practice');
  expect((await game.state()).cells).toEqual(TRAP.cells);
  await expect(game.part('board')).toBeFocused();
});

test('a replay is reviewed to its end, and a clean game is called that', async ({ page }) => {
  const game = await openGame(page, { seed: 'clean' });
  await game.call('openLink', (await game.play(8)).toRecord());
  const dialog = await openDialog(page, 'Review');
  await expect(dialog.getByRole('status')).toContainText('No mistakes');
  await expect(dialog.getByRole('figure')).toContainText('Move 8');
});

test('a review shows its progress, and can be cancelled and begun again', async ({ page, context }) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await context.route('**/coach_bg.wasm', (route) => released.then(() => route.continue()));
  await (await openGame(page)).play(4);
  const dialog = await openDialog(page, 'Review');
  await expect(dialog.getByRole('progressbar')).toBeVisible();
  await expect(dialog).toContainText('Move 0 of 4');
  await press(dialog, 'Cancel');
  await expect(dialog).toHaveAccessibleName('Menu');
  await press(dialog, 'Review');
  release();
  await expect(dialog.getByRole('status')).toContainText('No mistakes');
});

test('if the coach can’t start the review says why, and Retry tries again', async ({ page, context, consoleErrors }) => {
  consoleErrors.allow(/Failed to load resource/);
  await context.route('**/coach_bg.wasm', (route) => route.abort(), { times: 1 });
  await (await openGame(page)).play(4);
  const dialog = await openDialog(page, 'Review');
  await expect(dialog.getByRole('status')).toContainText('The coach couldn’t be downloaded');
  await press(dialog, 'Retry');
  await expect(dialog.getByRole('status')).toContainText('No mistakes');
  await expect(dialog.getByRole('heading', { name: 'Review', exact: true })).toBeFocused();
});

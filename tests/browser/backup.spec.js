import { readFile } from 'node:fs/promises';
import { closeDialog, dialogOf, openDialog, press } from '../support/dialogs.js';
import { expect, test } from '../support/fixtures.js';
import { findGame, openGame } from '../support/game.js';

test.use({ serviceWorkers: 'block' });

const FIXTURE = await readFile(new URL('../data/backup-1.txt', import.meta.url), 'utf8');
const stored = (page) => page.evaluate(() => ({ ...localStorage }));
const outcome = (page) => dialogOf(page).getByRole('status');

async function importFile(page, contents) {
  const chooser = page.waitForEvent('filechooser');
  await page.locator('[data-field=backup-file]').click();
  await (await chooser).setFiles({ name: 'backup.txt', mimeType: 'text/plain', buffer: Buffer.from(contents) });
}

test('a backup carries the game in progress, its redo history and the settings to a new device', async ({ page, browser, site }) => {
  const game = await openGame(page, { seed: 'travel', size: 5, rules: 'brisk' });
  const board = await game.play(20);
  await game.call('undo');
  const dialog = await openDialog(page);
  await page.getByRole('radio', { name: 'Stone' }).check();
  await press(dialog, 'Backup');
  const [download] = await Promise.all([page.waitForEvent('download'), press(dialog, 'Save a backup')]);
  await expect(outcome(page)).toHaveText('Exported 1 game. Check that the file is in your downloads.');
  expect(download.suggestedFilename()).toMatch(/^2048-backup-\d{4}-\d\d-\d\d\.txt$/);
  const file = `\ufeff${await readFile(await download.path(), 'utf8')}\n`.replaceAll('\n', '\r\n');

  const other = await browser.newPage();
  const otherGame = await openGame(other, undefined, site.url);
  await openDialog(other, 'Backup');
  await importFile(other, file);
  await expect(outcome(other)).toHaveText('Imported 1 game.');
  expect(await otherGame.state()).toEqual(await game.state());
  await expect(otherGame.part('game')).toHaveAttribute('data-theme', 'stone');
  const once = await stored(other);
  await importFile(other, file);
  await expect(outcome(other)).toContainText('was here already');
  expect(await stored(other)).toEqual(once);

  await otherGame.reload();
  await otherGame.call('redo');
  await otherGame.expectToShow(board);
  await other.close();
});

test('a bad file is refused with its cause and changes nothing', async ({ page }) => {
  await (await openGame(page)).play(3);
  await openDialog(page, 'Backup');
  const before = await stored(page);
  const files = [
    ['', 'isn’t a 2048 backup'],
    [FIXTURE.slice(0, -40), 'cut short'],
    [FIXTURE.replace('backup 1', 'backup 2'), 'newer version'],
    [FIXTURE.replace('24552', '99999'), 'altered'],
    [Buffer.alloc(20_000_001), 'the limit is 20 MB'],
  ];
  for (const [file, cause] of files) {
    await importFile(page, file);
    await expect(outcome(page)).toContainText(cause);
  }
  expect(await stored(page)).toEqual(before);
});

test('with a full storage the import is playable, and the dialog says that it won’t last', async ({ page, openHost }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await openHost('<game-2048 storage="main" lang="en" style="width: 400px"></game-2048>');
  const game = await findGame(page);
  await openDialog(page, 'Backup');
  await importFile(page, FIXTURE);
  await expect(outcome(page)).toContainText('Imported 4 games. But not all of it could be saved');
  await closeDialog(page);
  expect(await game.state()).toMatchObject({ score: 24540, moveCount: 1097 });
});

test('an import that would fill the storage is taken back, and the game goes on saving', async ({ page, openHost }) => {
  await openHost('<game-2048 storage="main" lang="en" seed="1" style="width: 400px"></game-2048>');
  const game = await findGame(page);
  const ours = () => Object.entries(localStorage).filter(([key]) => key.startsWith('game2048:')).sort();
  const before = await page.evaluate(ours);
  await page.evaluate(() => {
    let filler = '';
    for (let step = 2 ** 23; step >= 1; step /= 2) {
      try {
        localStorage.setItem('filler', filler + 'x'.repeat(step));
        filler += 'x'.repeat(step);
      } catch {
        // Too much: try half.
      }
    }
    localStorage.setItem('filler', filler.slice(600));
  });
  await openDialog(page, 'Backup');
  await importFile(page, FIXTURE);
  await expect(outcome(page)).toContainText('no room');
  expect(await page.evaluate(ours)).toEqual(before);

  await page.evaluate(() => ['left', 'down', 'right'].forEach((way) => document.querySelector('game-2048').move(way)));
  const played = await game.state();
  await page.reload();
  expect(await (await findGame(page)).state()).toEqual({ ...played, moveCount: 3 });
});

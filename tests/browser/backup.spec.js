import { readFile } from 'node:fs/promises';
import { backupOf, exportBackup, importBackup } from '../support/backups.js';
import { closeDialog, dialogOf, openDialog, press } from '../support/dialogs.js';
import { expect, test } from '../support/fixtures.js';
import { findGame, openGame, played } from '../support/game.js';
import { fillStorage, stored } from '../support/storage.js';

test.use({ serviceWorkers: 'block' });

const fixture = (name) => readFile(new URL(`../data/${name}`, import.meta.url), 'utf8');
const [FIRST_FORMAT, FIXTURE] = [await fixture('backup-1.txt'), await fixture('backup-2.txt')];
const outcome = (page) => dialogOf(page).locator('.sheet-body').getByRole('status');

test('a backup carries the game in progress, its redo history and the settings to a new device', async ({ page, browser, site }) => {
  const game = await openGame(page, { seed: 'travel', size: 5, rules: 'brisk' });
  const board = await game.play(20);
  await game.call('undo');
  await game.choose('theme', 'stone');
  await openDialog(page, 'Backup');
  const { name, text: file } = await exportBackup(page);
  await expect(outcome(page)).toHaveText('Exported 1 game. Check that the file is in your downloads.');
  expect(name).toMatch(/^2048-backup-\d{4}-\d\d-\d\d\.txt$/);

  const other = await browser.newPage();
  const otherGame = await openGame(other, undefined, site.url);
  await openDialog(other, 'Backup');
  await importBackup(other, file);
  await expect(outcome(other)).toHaveText('Imported 1 game.');
  expect(await otherGame.state()).toEqual(await game.state());
  await expect(otherGame.part('game')).toHaveAttribute('data-theme', 'stone');
  const once = await stored(other);
  await importBackup(other, file);
  await expect(outcome(other)).toContainText('was here already');
  expect(await stored(other)).toEqual(once);

  await otherGame.reload();
  await otherGame.call('redo');
  await otherGame.expectToShow(board);
  await other.close();
});

const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
const SAVED_AS = {
  'UTF-8 with a byte-order mark and Windows line ends': `\ufeff${FIXTURE}\n`.replaceAll('\n', '\r\n'),
  'little-endian UTF-16': utf16(FIXTURE.replaceAll('\n', '\r\n')),
  'big-endian UTF-16': utf16(FIXTURE).swap16(),
};

for (const [encoding, file] of Object.entries(SAVED_AS)) {
  test(`a backup that an editor saved as ${encoding} imports whole`, async ({ page }) => {
    await openGame(page);
    await openDialog(page, 'Backup');
    await importBackup(page, file);
    await expect(outcome(page)).toHaveText('Imported 8 games.');
    expect((await exportBackup(page)).text).toBe(FIXTURE);
  });
}

test('a large import shows its progress, stores nothing if it is left, and keeps every game if not', async ({ page }) => {
  const file = backupOf(Array.from({ length: 400 }, (_, seed) => played({ size: 6, seed }, 500)));
  await page.clock.install();
  await openGame(page);
  const dialog = await openDialog(page, 'Backup');
  const before = await stored(page);
  // The import's timers now fire only when they are told to.
  await page.clock.pauseAt(Date.now() + 60_000);
  await importBackup(page, file);
  const progress = () => dialog.getByRole('progressbar').evaluate((bar) => bar.position);
  const atFirst = await progress();
  await page.clock.runFor(1);
  expect(await progress()).toBeGreaterThan(atFirst);
  await expect(dialog.getByRole('button', { name: 'Save a backup' })).toBeDisabled();
  await press(dialog, 'Back');
  await page.clock.resume();
  await press(dialog, 'Backup');
  expect(await stored(page)).toEqual(before);

  await importBackup(page, file);
  await expect(outcome(page)).toHaveText('Imported 400 games.');
  await expect(dialog.getByRole('progressbar')).toHaveCount(0);
  await press(dialog, 'Back');
  await press(dialog, 'Past games');
  await expect(dialog).toContainText('400 games are kept');
});

test('a bad file is refused with its cause and changes nothing', async ({ page }) => {
  await (await openGame(page)).play(3);
  await openDialog(page, 'Backup');
  const before = await stored(page);
  const files = [
    ['', 'isn’t a 2048 backup'],
    [FIXTURE.slice(0, -40), 'cut short'],
    [FIXTURE.replace('backup 2', 'backup 3'), 'newer version'],
    [FIXTURE.replace('10372', '99999'), 'altered'],
    [Buffer.alloc(20_000_001), 'the limit is 20 MB'],
  ];
  for (const [file, cause] of files) {
    await importBackup(page, file);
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
  await importBackup(page, FIRST_FORMAT);
  await expect(outcome(page)).toContainText('Imported 4 games. But not all of it could be saved');
  await closeDialog(page);
  expect(await game.state()).toMatchObject({ score: 24540, moveCount: 1097 });
});

test('an import that would fill the storage is taken back, and the game goes on saving', async ({ page, openHost }) => {
  await openHost('<game-2048 storage="main" lang="en" seed="1" style="width: 400px"></game-2048>');
  const game = await findGame(page);
  await fillStorage(page, 600);
  const before = await stored(page);
  await openDialog(page, 'Backup');
  await importBackup(page, FIXTURE);
  await expect(dialogOf(page)).toContainText('no room');
  expect(await stored(page)).toEqual(before);

  await page.evaluate(() => ['left', 'down', 'right'].forEach((way) => document.querySelector('game-2048').move(way)));
  const state = await game.state();
  await page.reload();
  expect(await (await findGame(page)).state()).toEqual({ ...state, moveCount: 3 });
});

// The examples of the README, of docs/embedding.md and of example.html.

import { readFileSync } from 'node:fs';
import { examples } from '../support/examples.js';
import { expect, STRICT_CSP, test } from '../support/fixtures.js';

const [plain, configured, scripted, styled, ...untested] = examples('docs/embedding.md', 'html');

async function open(openHost, page, example) {
  await openHost(example, { script: null });
  const game = page.locator('game-2048');
  await game.evaluate((element) => element.ready);
  return game;
}

async function expectToPlay(page, game) {
  await game.locator('canvas').click();
  for (const key of ['ArrowLeft', 'ArrowDown', 'ArrowRight']) await page.keyboard.press(key);
  expect(await game.evaluate((element) => element.state.moveCount)).toBeGreaterThan(0);
}

test('one script and one tag give a game, as the README says too', async ({ openHost, page }) => {
  expect(examples('README.md', 'html')).toEqual([plain]);
  expect(untested).toEqual([]);
  await expectToPlay(page, await open(openHost, page, plain));
});

test('attributes configure it', async ({ openHost, page }) => {
  const game = await open(openHost, page, configured);
  await expect(game.getByRole('gridcell')).toHaveCount(9);
  await expect(game.getByRole('button', { name: 'Menu' })).toBeHidden();
  await expectToPlay(page, game);
});

test('a script plays and hears of the win', async ({ openHost, page }) => {
  await open(openHost, page, scripted);
  await expect(page.locator('output')).toHaveText('Won with 256 points');
});

test('custom properties and parts style it', async ({ openHost, page }) => {
  const game = await open(openHost, page, styled);
  const corner = (canvas) => [...canvas.getContext('2d').getImageData(5, 5, 1, 1).data];
  expect(await game.locator('canvas').evaluate(corner)).toEqual([0x22, 0x40, 0x5c, 255]);
  const radiusInEms = (button) => parseFloat(getComputedStyle(button).borderRadius) / parseFloat(getComputedStyle(button).fontSize);
  expect(await game.getByRole('button', { name: 'New game' }).evaluate(radiusInEms)).toBeCloseTo(2);
});

test('example.html has two games that leave its form alone', async ({ page, site }) => {
  site.headers = { 'Content-Security-Policy': STRICT_CSP };
  await page.goto('example.html');
  const [whole, quick] = [page.locator('#whole'), page.locator('#quick')];
  const record = (element) => element.ready.then(() => element.toRecord());
  const untouched = await whole.evaluate(record);
  await expectToPlay(page, quick);
  const played = await quick.evaluate(record);

  await page.getByLabel('Message').pressSequentially('hello world, said zan');
  await expect(page.getByLabel('Message')).toHaveValue('hello world, said zan');
  expect([await whole.evaluate(record), await quick.evaluate(record)]).toEqual([untouched, played]);
});

test('the manual names each part, and each attribute of the types', async ({ openHost, page }) => {
  const read = (file) => readFileSync(new URL(`../../${file}`, import.meta.url), 'utf8');
  const manual = read('docs/embedding.md');
  const game = await open(openHost, page, plain);
  await game.getByRole('button', { name: 'Menu' }).click();
  await expect(game.getByRole('dialog')).toBeVisible();
  const parts = await game.locator('[part]:not(button)').evaluateAll((parts) => parts.flatMap(({ part }) => [...part]));
  const documented = /^Parts: (.*?)\./ms.exec(manual)[1].match(/(?<=`)[a-z-]+(?=`)/g);
  expect(new Set(documented)).toEqual(new Set([...parts, 'button']));

  const attributes = /interface GameAttributes \{(.*?)\n\}/s.exec(read('www/types.d.ts'))[1].match(/[a-z-]+(?='?\?:)/g);
  const observed = await game.evaluate((element) => element.constructor.observedAttributes);
  expect(new Set(attributes)).toEqual(new Set([...observed, 'share-url']));
  expect(attributes.filter((name) => !new RegExp(`^\\|[^|]*\`${name}\``, 'm').test(manual))).toEqual([]);
});

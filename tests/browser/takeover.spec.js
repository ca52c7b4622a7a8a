// A site that has replaced Gabriele Cirulli's 2048, whose players still have its two items.

import { expect, test } from '../support/fixtures.js';
import { openGame } from '../support/game.js';
import { stored } from '../support/storage.js';

test.use({ serviceWorkers: 'block' });

const CELLS = [
  [0, 0, 2, 0],
  [4, 0, 0, 0],
  [16, 8, 0, 0],
  [128, 64, 4, 2],
];

/** That game stores its board column by column. */
function gameState(rows, score) {
  const tile = (x, y) => (rows[y][x] ? { position: { x, y }, value: rows[y][x] } : null);
  const cells = rows.map((_, x) => rows.map((_, y) => tile(x, y)));
  return JSON.stringify({ grid: { size: rows.length, cells }, score, over: false, won: false, keepPlaying: false });
}

const ITEMS = { bestScore: '5432', gameState: gameState(CELLS, 1120) };

async function openWith({ page, site }, items) {
  await page.goto(site.add('before.html', '<!doctype html><title>Before</title>'));
  await page.evaluate((items) => Object.assign(localStorage, items) && undefined, items);
  return openGame(page);
}

test('its Best and its game in progress are adopted once, and its items stay as they are', async ({ page, site }) => {
  const game = await openWith({ page, site }, ITEMS);
  expect(await game.state()).toMatchObject({ cells: CELLS, score: 1120, best: 5432, ranked: true });
  const board = await game.play(3);
  await game.reload();
  await game.expectToShow(board);
  await game.call('restart');
  await game.reload();
  expect(await game.state()).toMatchObject({ score: 0, best: 5432 });
  expect(await stored(page)).toMatchObject(ITEMS);
});

test('they replace neither a game in progress nor a higher Best', async ({ page, site }) => {
  const own = await (await openGame(page, { seed: 'own' })).play(30);
  const game = await openWith({ page, site }, { bestScore: '8', gameState: gameState(CELLS, 8) });
  await game.expectToShow(own);
  expect((await game.state()).best).toBe(own.score);
  await game.useMenu('past-games');
  await expect(page.getByRole('heading', { name: /^8 points/ })).toBeVisible();
});

test('another game’s items of those names are ignored', async ({ page, site }) => {
  const others = [
    { bestScore: '5432', gameState: '{"level":3,"score":1120}' },
    { bestScore: '5432', gameState: 'paused' },
    { bestScore: '5432', gameState: gameState(CELLS.with(0, [3, 0, 0, 0]), 1120) },
    { bestScore: '{"easy":12}', gameState: 'null' },
  ];
  for (const items of others) {
    const game = await openWith({ page, site }, items);
    expect(await game.state(), items.gameState).toMatchObject({ score: 0, best: 0 });
    await expect(game.part('notice')).toBeHidden();
    expect(await stored(page)).toMatchObject(items);
  }
});

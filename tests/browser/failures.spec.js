// When there can be no game, the page says why.

import { readFileSync } from 'node:fs';
import { expect, STRICT_CSP, test } from '../support/fixtures.js';
import { findGame, openGame } from '../support/game.js';

const refuseWasm = (page) => page.route('**/game_bg.wasm', (route) => route.fulfill({ status: 503 }));

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the page asks for it', async ({ page }) => {
    await page.goto('./');
    await expect(page.locator('noscript p')).toBeVisible();
    await expect(page.locator('game-2048 p')).toBeHidden();
  });
});

test('a script that fails to download', async ({ page, consoleErrors }) => {
  consoleErrors.allow(/game-2048\.js/);
  await page.route('**/game-2048.js', (route) => route.abort());
  await page.goto('./');
  await expect(page.getByText('could not be loaded')).toBeVisible();
});

test('a browser without WebAssembly', async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto('./');
  await expect(page.getByRole('alert')).toContainText('needs WebAssembly');
});

const OLD_BROWSERS = {
  'Safari 16.3, which can’t make a style sheet': () => {
    delete ShadowRoot.prototype.adoptedStyleSheets;
    window.CSSStyleSheet = function () {
      throw new TypeError('Illegal constructor');
    };
  },
  'Firefox 120, which lacks :has()': () => (CSS.supports = (style) => !style.includes(':has')),
  'Chrome 110, which lacks color-mix()': () => (CSS.supports = (style) => !style.includes('color-mix')),
};

for (const [name, imitate] of Object.entries(OLD_BROWSERS)) {
  test(`a browser like ${name}`, async ({ page }) => {
    await page.addInitScript(imitate);
    await page.addInitScript(() => addEventListener('game-error', ({ detail }) => (window.cause = detail.message)));
    await page.goto('./');
    await expect(page.getByRole('alert')).toContainText('too old');
    await expect(findGame(page)).rejects.toThrow('too old');
    expect(await page.evaluate(() => window.cause)).toContain('too old');
  });
}

test('the message and the manual name the browsers that the build is held to', async ({ page }) => {
  const read = (file) => readFileSync(new URL(`../../${file}`, import.meta.url), 'utf8');
  const oldest = Object.fromEntries(JSON.parse(read('package.json')).browserslist.map((entry) => entry.split(' ')));
  await page.addInitScript(() => (CSS.supports = () => false));
  await page.goto('./');
  await expect(page.getByRole('alert')).toContainText(`Chrome ${oldest.chrome}, Firefox ${oldest.firefox}, Safari ${oldest.safari}`);
  expect(read('docs/embedding.md')).toContain(`| ${oldest.chrome} | ${oldest.firefox} | ${oldest.safari} |`);
});

test('a failed download is told in the page’s language, and tried again when the game is put back', async ({ page, openHost, consoleErrors }) => {
  consoleErrors.allow(/game_bg\.wasm/);
  await refuseWasm(page);
  await openHost('<game-2048 global-keys></game-2048><game-2048 lang="zh-TW"></game-2048>');
  await expect(page.getByRole('alert')).toHaveText([/couldn’t be downloaded/, /^\p{Script=Han}/u]);
  await expect(findGame(page, '[global-keys]')).rejects.toThrow('downloaded');
  expect(await page.$eval('game-2048', (game) => game.hint())).toBe(null);

  await page.unrouteAll();
  await page.$eval('game-2048', (game) => document.body.prepend(game));
  await (await findGame(page, '[global-keys]')).play(2);
});

const MISSING = {
  "script-src 'wasm-unsafe-eval'": "default-src 'self'",
  'connect-src': `${STRICT_CSP}; connect-src 'none'`,
  'trusted-types game-2048': `${STRICT_CSP}; require-trusted-types-for 'script'; trusted-types other`,
};

for (const [missing, policy] of Object.entries(MISSING)) {
  test(`a policy without ${missing} is named, to the player and the host`, async ({ page, openHost, consoleErrors }) => {
    consoleErrors.allow(/Content Security Policy|Trusted/);
    await page.addInitScript(() => addEventListener('game-error', ({ detail }) => (window.cause = detail.message)));
    await openHost('<game-2048></game-2048>', { headers: { 'Content-Security-Policy': policy } });
    await expect(page.getByRole('alert')).toContainText(missing);
    expect(await page.evaluate(() => window.cause)).toContain(missing);
  });
}

test('a browser that gives no canvas leaves a message, not an empty box', async ({ page, consoleErrors }) => {
  consoleErrors.allow(/./);
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto('./');
  await expect(page.getByRole('alert')).toContainText('has stopped');
  await expect(findGame(page)).rejects.toThrow('has stopped');
});

test('a panic is logged and leaves a message, and a reload goes on from the last move', async ({ page, consoleErrors }) => {
  consoleErrors.allow(/panicked/, /unreachable/);
  const game = await openGame(page);
  const board = await game.play(5);
  // Asking for the state in the middle of a save is the one way known to make it panic.
  await game.element.evaluate((element) => (Storage.prototype.setItem = () => element.state));
  await page.keyboard.press('u');
  await expect(page.getByRole('alert')).toContainText('has stopped');
  expect(consoleErrors.seen.join()).toContain('panicked');
  await game.reload();
  await game.expectToShow(board);
});

import { cpSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect } from '../support/fixtures.js';
import { DIST } from '../support/server.js';
import { REPOSITORY, run, test } from './outside.js';

function installApp(scratch, source) {
  const app = path.join(scratch, 'app');
  cpSync(new URL('app', import.meta.url), app, { recursive: true });
  run(app, 'npm', 'install', '--prefer-offline', source);
  return app;
}

async function useApp(app, page, site) {
  await test.step('Board and the coach play in Node', () => {
    const { status, score } = JSON.parse(run(app, 'node', 'play.js'));
    expect(status).toBe('lost');
    expect(score).toBeGreaterThan(100);
  });

  await test.step('the types take right code and refuse wrong code', () => {
    run(app, 'tsc', '--noEmit', '--strict', '--module', 'nodenext', '--target', 'es2022', 'types.ts');
  });

  run(app, 'npx', 'vite', 'build', '--base', './');
  site.root = path.join(app, 'dist');
  await page.goto('./');

  await test.step('in a Vite build the element gives a hint and opens a dialog', async () => {
    const game = page.locator('#plain');
    await expect(game.locator('canvas')).toBeVisible();
    expect(await game.evaluate((game) => game.hint())).toBeTruthy();
    await game.getByRole('button', { name: 'Menu' }).click();
    await expect(game.getByRole('dialog')).toBeVisible();
    await page.keyboard.press('Escape');
  });

  await test.step('React sets its attributes and hears its events', async () => {
    const game = page.locator('#react game-2048');
    await page.getByRole('button', { name: 'Grow' }).click();
    await expect.poll(() => game.evaluate((game) => game.state.cells.length)).toBe(4);
    await game.locator('canvas').click();
    for (const key of ['ArrowLeft', 'ArrowRight']) await page.keyboard.press(key);
    await expect(page.locator('output')).toHaveText('2');
  });
}

test('publint finds nothing', () => {
  expect(run(REPOSITORY, 'publint', '--strict')).toContain('All good');
});

test('the types hold no `any`', () => {
  const files = readdirSync(DIST, { recursive: true }).filter((name) => name.endsWith('.d.ts'));
  const code = files.map((name) => readFileSync(path.join(DIST, name), 'utf8')).join('\n');
  expect(code).toContain('class Board');
  expect(code.replace(/\/\*.*?\*\/|\/\/[^\n]*/gs, '')).not.toMatch(/\bany\b/);
});

test('the package works from its tarball', async ({ scratch, page, site }) => {
  const tarball = run(scratch, 'npm', 'pack', REPOSITORY).trim().split('\n').at(-1);
  await useApp(installApp(scratch, path.join(scratch, tarball)), page, site);
});

test('the package works from a git URL', async ({ scratch, gitUrl, page, site }) => {
  await useApp(installApp(scratch, `git+${gitUrl}`), page, site);
});

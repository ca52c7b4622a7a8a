import { readdirSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { openUntilPlayable, totalBytes } from '../support/first-visit.js';
import { expect, STRICT_CSP, test } from '../support/fixtures.js';
import { DIST, serve } from '../support/server.js';

test.describe('without the service worker', () => {
  test.use({ serviceWorkers: 'block' });

  test('a first visit fetches under 120,000 bytes, all named by the page itself', async ({ page }) => {
    const site = await serve({ gzip: true });
    await openUntilPlayable(page, site.url);
    await site.close();
    expect(totalBytes(site.requests)).toBeLessThanOrEqual(120_000);

    const markup = readFileSync(path.join(DIST, 'index.html'), 'utf8');
    const files = site.requests.slice(1).map((request) => request.path.replace('/games/2048/', ''));
    expect(files.filter((file) => !markup.includes(`"${file}"`))).toEqual([]);
    expect(files).toEqual([...new Set(files)]);
  });

  for (const base of ['/', '/a/b.c/d/']) {
    test(`the site works at ${base}`, async ({ page }) => {
      const site = await serve({ base });
      await openUntilPlayable(page, `${site.url}index.html`);
      expect(await page.evaluate(() => document.querySelector('game-2048').hint())).toBeTruthy();
      await site.close();
    });
  }

  test('the site works where wasm is served with the wrong type', async ({ page, site }) => {
    const wasm = readdirSync(DIST, { recursive: true }).filter((name) => name.endsWith('.wasm'));
    for (const name of wasm) {
      site.add(name, readFileSync(path.join(DIST, name)), { 'Content-Type': 'application/octet-stream' });
    }
    await openUntilPlayable(page, './');
    expect(await page.evaluate(() => document.querySelector('game-2048').hint())).toBeTruthy();
  });
});

test('the page, its coach and its service worker run under the strictest policy', async ({ page, site }) => {
  const trustedTypes = "require-trusted-types-for 'script'; trusted-types game-2048";
  site.headers['Content-Security-Policy'] = `${STRICT_CSP}; ${trustedTypes}`;
  await openUntilPlayable(page, './');
  expect(await page.evaluate(() => document.querySelector('game-2048').hint())).toBeTruthy();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
});

test('the page is an app with icons of the stated sizes', async ({ page, context, site }) => {
  await openUntilPlayable(page, './');
  const devtools = await context.newCDPSession(page);
  const { errors, manifest, data } = await devtools.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ name: '2048', startUrl: site.url, scope: site.url, display: 'kStandalone' });

  const bitmaps = JSON.parse(data).icons.filter(({ type }) => type === 'image/png');
  expect(bitmaps.map(({ sizes }) => sizes)).toEqual(expect.arrayContaining(['192x192', '512x512']));
  for (const { src, sizes } of bitmaps) {
    const png = readFileSync(path.join(DIST, src));
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});

test('the page asks for persistent storage', async ({ page }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.asked = true)));
  await openUntilPlayable(page, './');
  await expect.poll(() => page.evaluate(() => window.asked)).toBe(true);
});

test('no file names a folder of the machine that built it', () => {
  const files = readdirSync(DIST, { recursive: true }).filter((name) => /\.(wasm|js|ts|html)$/.test(name));
  for (const name of files) {
    const text = readFileSync(path.join(DIST, name), 'latin1');
    for (const folder of [`${homedir()}/`, path.dirname(DIST), 'registry/src']) {
      expect(text.includes(folder), `${folder} in ${name}`).toBe(false);
    }
  }
});

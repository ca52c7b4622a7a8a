// Playwright's `test`, with a host for dist/ and a watch on the console.

import { test as base, expect } from '@playwright/test';
import { serve } from './server.js';

export { expect };
export { STRICT_CSP } from './server.js';

async function provideServer(use, options) {
  const server = await serve(options);
  await use(server);
  await server.close();
}

/* eslint-disable no-empty-pattern -- Playwright reads a fixture's needs from this pattern. */
export const test = base.extend({
  /** The host of dist/ (see server.js). `page.goto('./')` opens its index.html. */
  site: ({}, use) => provideServer(use, { port: Number(process.env.PORT ?? 0) }),

  /** The same files on a second origin, with CORS. */
  cdn: ({}, use) => provideServer(use, { headers: { 'Access-Control-Allow-Origin': '*' } }),

  baseURL: ({ site }, use) => use(site.url),

  /**
   * `await openHost(body, { headers, head, script })` opens a page of the test's own beside dist/.
   * It loads `script`: by default game-2048.js, and none if that is null.
   */
  openHost: ({ page, site }, use) =>
    use((body, { headers, head = '', script = 'game-2048.js' } = {}) => {
      const markup = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Host</title>
        <meta name="viewport" content="width=device-width, initial-scale=1">${head}
        ${script ? `<script type="module" src="${script}"></script>` : ''}<body>${body}</body></html>`;
      return page.goto(site.add('host.html', markup, headers));
    }),

  /** Fails a test on any console error or uncaught exception, but for `consoleErrors.allow(/these/)`. */
  consoleErrors: [
    async ({ context }, use) => {
      const seen = [];
      const allowed = [];
      context.on('weberror', (event) => seen.push(String(event.error())));
      context.on('console', (message) => {
        if (message.type() === 'error') seen.push(`${message.text()} (${message.location().url})`);
      });
      await use({ seen, allow: (...patterns) => allowed.push(...patterns) });
      const unexpected = seen.filter((text) => !allowed.some((pattern) => pattern.test(text)));
      expect(unexpected, 'console errors').toEqual([]);
    },
    { auto: true },
  ],
});

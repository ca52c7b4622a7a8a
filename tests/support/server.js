// A static host on loopback. As a command, it serves dist/ on PORT or a free port.

import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';

export const DIST = fileURLToPath(new URL('../../dist', import.meta.url));
export const STRICT_CSP = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

const TYPES = {
  '.css': 'text/css',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain; charset=utf-8',
  '.wasm': 'application/wasm',
  '.webmanifest': 'application/manifest+json',
};

/**
 * Serves `root` under the sub-path `base`. The result has:
 *
 * - `url` (with the sub-path) and `origin`;
 * - `root`, `headers` (for every file) and `offline`, which a test may change;
 * - `stalled`, a pattern: of a file that matches it, half is sent and the rest never;
 * - `add(name, body, headers)`, which serves one more file under `base` and returns its URL;
 * - `requests`, each `{ path, status, bytes }`;
 * - `close()`.
 */
export async function serve({ root = DIST, base = '/games/2048/', port = 0, headers = {}, gzip = false } = {}) {
  const added = new Map();

  async function find(pathname) {
    if (!pathname.startsWith(base)) return undefined;
    const name = pathname.slice(base.length).replace(/(^|\/)$/, '$1index.html');
    const body = added.get(name)?.body ?? (await readFile(path.join(site.root, name)).catch(() => {}));
    const type = TYPES[path.extname(name)] ?? 'application/octet-stream';
    return body && { body, headers: { 'Content-Type': type, ...site.headers, ...added.get(name)?.headers } };
  }

  const server = createServer(async (request, response) => {
    if (site.offline) return request.socket.destroy();
    const { pathname } = new URL(request.url, site.origin);
    const file = await find(pathname);
    // Browsers ask for an icon of their own accord, and log an error if it is missing.
    const status = file ? 200 : pathname === '/favicon.ico' ? 204 : 404;
    const body = file && gzip ? gzipSync(file.body, { level: 9 }) : (file?.body ?? '');
    site.requests.push({ path: pathname, status, bytes: Buffer.byteLength(body) });
    response.writeHead(status, { ...file?.headers, ...(file && gzip && { 'Content-Encoding': 'gzip' }) });
    if (site.stalled?.test(pathname)) response.write(body.slice(0, body.length / 2));
    else response.end(body);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');

  const origin = `http://127.0.0.1:${server.address().port}`;
  const site = {
    origin,
    url: origin + base,
    root,
    headers,
    offline: false,
    stalled: undefined,
    requests: [],
    add(name, body, headers = {}) {
      added.set(name, { body, headers });
      return site.url + name;
    },
    async close() {
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  };
  return site;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  console.log((await serve({ port: Number(process.env.PORT ?? 0) })).url);
}

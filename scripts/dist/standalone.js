// The whole game as one classic script, for a sandboxed embed.html. Its origin is opaque, so it can
// fetch neither modules nor wasm unless the host sends CORS headers, and many hosts can't.

import path from 'node:path';
import { build } from 'esbuild';
import { ASSET_URL, MAIN, OPTIONS } from './bundle.js';
import { readModule } from './minify.js';

export const STANDALONE = 'standalone.js';

/** @type {Record<string, string>} */
const TYPES = { '.js': 'text/javascript', '.txt': 'text/plain', '.wasm': 'application/wasm' };

/** Stands in for `fetch`, which a security policy would not let read a data URL. @param {URL} url */
async function fetchInlined(url) {
  const [, type, base64] = String(url).split(/^data:|;base64,/);
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  return new Response(bytes, { headers: { 'Content-Type': type } });
}

/** Chromium starts no module worker from a blob of an opaque origin, but does from a data URL. */
const WORKER = `class extends globalThis.Worker {
  constructor(_, options) { super(INLINED['coach/worker.js'], options); }
}`;

/** @param {string} site @param {import('./build.js').Files} files The built files, to inline from. */
export async function bundleStandalone(site, files) {
  /** @type {Record<string, string>} */
  const inlined = {};

  /** @param {import('esbuild').OnLoadArgs} request */
  function load({ path: file }) {
    const source = readModule(file);
    const contents = source.replace(ASSET_URL, (_, quote, url) => {
      const asset = path.relative(site, path.resolve(path.dirname(file), url));
      const [fixedPart, variablePart] = asset.split('${');
      for (const [name, bytes] of files) {
        if (variablePart ? !name.startsWith(fixedPart) : name !== asset) continue;
        inlined[name] = `data:${TYPES[path.extname(name)]};base64,${Buffer.from(bytes).toString('base64')}`;
      }
      return `new URL(INLINED[${quote}${asset}${quote}])`;
    });
    return { contents };
  }

  const { outputFiles } = await build({
    ...OPTIONS,
    entryPoints: [path.join(site, MAIN)],
    format: 'iife',
    plugins: [{ name: 'inline', setup: (hooks) => hooks.onLoad({ filter: /\.js$/ }, load) }],
  });
  const standIns = `const INLINED = ${JSON.stringify(inlined)}, fetch = ${fetchInlined}, Worker = ${WORKER};`;
  return `{${standIns}\n${outputFiles[0].text}}\n`;
}

// Bundles the site's scripts. Each bundle takes the place of its entry, so the layout stays the same.

import path from 'node:path';
import { build } from 'esbuild';
import { readModule } from './minify.js';

export const MAIN = 'game-2048.js';
/** The one form of asset URL that this build, and the bundlers of the package's users, can follow. */
export const ASSET_URL = /new URL\(\s*(['"`])([^'"`]+)\1,\s*import\.meta\.url,?\s*\)/g;
/** @type {import('esbuild').BuildOptions & { write: false }} */
export const OPTIONS = {
  bundle: true,
  minify: true,
  charset: 'utf8',
  target: 'es2022',
  external: ['node:*'],
  define: { 'globalThis.RELEASE_BUILD': 'true' },
  // wasm-bindgen's glue lists a module once for each thing that it imports from it.
  logOverride: { 'duplicate-object-key': 'silent' },
  tsconfigRaw: {},
  write: false,
};

/** @typedef {'lazy' | 'module' | 'classic'} Kind A lazy module shares its imports with MAIN. */

/** @param {string} from @param {string} to */
function specifier(from, to) {
  return path.relative(path.dirname(from), to).replace(/^(?!\.\.\/)/, './');
}

/**
 * @param {string} entry
 * @param {{ kind: Kind, site: string, shared?: Set<string>, alsoExport?: Iterable<string> }} options
 */
async function bundleOne(entry, { kind, site, shared = new Set(), alsoExport = [] }) {
  /** @type {Map<string, Kind>} */
  const further = new Map();
  /** @type {Set<string>} */
  const inputs = new Set();
  /** @type {Set<string>} */
  const borrowed = new Set();

  /** @param {import('esbuild').OnResolveArgs} request */
  function resolve(request) {
    const file = path.resolve(request.resolveDir, request.path);
    if (shared.has(file)) {
      borrowed.add(file);
      return { path: specifier(entry, path.join(site, MAIN)), external: true };
    }
    if (request.kind !== 'dynamic-import') return undefined;
    further.set(file, shared.size > 0 || entry === path.join(site, MAIN) ? 'lazy' : 'module');
    return { path: specifier(entry, file), external: true };
  }

  /** @param {import('esbuild').OnLoadArgs} request */
  function load({ path: file }) {
    inputs.add(file);
    let contents = readModule(file).replace(ASSET_URL, (_, quote, url) => {
      const asset = path.resolve(path.dirname(file), url);
      if (asset.endsWith('.js')) further.set(asset, 'module');
      const slash = url.endsWith('/') ? '/' : '';
      return `new URL(${quote}${specifier(entry, asset)}${slash}${quote}, import.meta.url)`;
    });
    if (file === entry) {
      for (const other of alsoExport) contents += `\nexport * from ${JSON.stringify(other)};`;
    }
    return { contents };
  }

  /** @param {import('esbuild').PluginBuild} hooks */
  function setup(hooks) {
    hooks.onResolve({ filter: /^\./ }, resolve);
    hooks.onLoad({ filter: /\.js$/ }, load);
  }

  const { outputFiles } = await build({
    ...OPTIONS,
    entryPoints: [entry],
    format: kind === 'classic' ? 'iife' : 'esm',
    plugins: [{ name: 'site', setup }],
  });
  return { code: outputFiles[0].text, further, inputs, borrowed };
}

/**
 * Bundles MAIN, the given scripts, and whatever they import lazily or start as a worker.
 *
 * esbuild's own splitting would move what MAIN shares with a lazy module into a third file, which a
 * first visit would have to fetch. Here MAIN keeps it, and exports it.
 *
 * @param {string} site
 * @param {Map<string, Kind>} scripts Paths within the site.
 * @returns {Promise<Map<string, string>>} Each bundle's code by its path within the site.
 */
export async function bundleSite(site, scripts) {
  const mainEntry = path.join(site, MAIN);
  const main = await bundleOne(mainEntry, { kind: 'module', site });
  const queue = new Map(main.further);
  for (const [name, kind] of scripts) queue.set(path.join(site, name), kind);

  const bundles = new Map();
  const alsoExport = new Set();
  for (const [entry, kind] of queue) {
    if (entry === mainEntry) continue;
    const shared = kind === 'lazy' ? main.inputs : undefined;
    const { code, further, borrowed } = await bundleOne(entry, { kind, site, shared });
    bundles.set(path.relative(site, entry), code);
    for (const [file, itsKind] of further) if (!queue.has(file)) queue.set(file, itsKind);
    for (const file of borrowed) if (file !== mainEntry) alsoExport.add(file);
  }
  const { code } = await bundleOne(mainEntry, { kind: 'module', site, alsoExport });
  return bundles.set(MAIN, code);
}

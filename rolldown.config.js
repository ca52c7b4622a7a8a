// How the staged site's scripts are bundled. scripts/dist/build.js stages the site and runs these.

import path from 'node:path';
import { SCRIPT_TARGETS } from './scripts/dist/browsers.js';

/**
 * @param {string} site The staged site.
 * @param {'release' | 'serve'} kind What `globalThis.BUILD` becomes.
 * @returns {import('rolldown').BuildOptions[]}
 */
export default function bundles(site, kind) {
  const transform = { target: SCRIPT_TARGETS, define: { 'globalThis.BUILD': `'${kind}'` } };
  const common = { cwd: site, tsconfig: false, transform, write: false };
  /** @param {string} file */
  const inSite = (file) => path.relative(site, path.resolve(site, file));

  return [
    // What a lazy part shares with game-2048.js stays in it, so that a first visit has no more to fetch.
    {
      ...common,
      input: { 'game-2048': 'game-2048.js', 'page/offline': 'page/offline.js' },
      preserveEntrySignatures: 'allow-extension',
      experimental: { resolveNewUrlToAsset: true },
      output: {
        minify: true,
        chunkFileNames: (chunk) => inSite(chunk.facadeModuleId ?? `${chunk.name}.js`),
        assetFileNames: (asset) => inSite(asset.originalFileNames[0]),
      },
    },
    ...['page/page.js', 'page/embed.js', 'sw.js'].map((file) => ({
      ...common,
      input: file,
      external: ['../game-2048.js'],
      makeAbsoluteExternalsRelative: false,
      output: { entryFileNames: file, format: /** @type {const} */ ('iife'), minify: true },
    })),
    // The whole game as one classic script, for a sandboxed embed.html.
    {
      ...common,
      input: 'game-2048.js',
      resolve: { alias: { './files.js': './standalone/files.js', '../files.js': '../standalone/files.js' } },
      transform: {
        ...transform,
        define: { ...transform.define, 'import.meta.url': 'location.href' },
        inject: { fetch: path.join(site, 'standalone/fetch.js') },
      },
      output: {
        entryFileNames: 'standalone.js',
        format: 'iife',
        name: 'game2048',
        codeSplitting: false,
        minify: true,
      },
    },
  ];
}

// Turns www/ and Trunk's release build into dist/.
//
// All but the stable names go into one folder named for their hash. A page then loads every file
// from the release that it started with, whatever caches lie between.

import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { bundleSite, MAIN } from './bundle.js';
import { declarations } from './declarations.js';
import { minifyCss, minifyHtml } from './minify.js';
import { bundleStandalone, STANDALONE } from './standalone.js';

const [TRUNK = 'target/trunk'] = process.argv.slice(2);
const isRelease = TRUNK === 'target/trunk';
const SERVICE_WORKER = 'sw.js';
const STABLE = /\.html$|\.webmanifest$|^icons\/|^sw\.js$/;
const REFERENCE = /\b(src|href)="(?:\.\/)?([^":]+)"/g;

/** @typedef {Map<string, string | Buffer>} Files Contents by path. */

/** www/ is read afresh, so that a change there needs no Trunk build. @param {string} site */
function stage(site) {
  fs.rmSync(site, { recursive: true, force: true });
  fs.cpSync('www', site, { recursive: true });
  fs.cpSync('lang', `${site}/lang`, { recursive: true });
  fs.cpSync(`${TRUNK}/wasm`, `${site}/wasm`, { recursive: true });
  fs.cpSync(`${TRUNK}/index.html`, `${site}/index.html`);
}

/** @param {string} site */
async function compile(site) {
  /** @type {Files} */
  const files = new Map();
  /** @type {Map<string, import('./bundle.js').Kind>} */
  const scripts = new Map([[SERVICE_WORKER, 'classic']]);
  for (const name of fs.readdirSync(site, { recursive: true, encoding: 'utf8' }).sort()) {
    const file = path.join(site, name);
    if (fs.statSync(file).isDirectory() || /\.(js|ts)$|tsconfig|\/styles\/|drafts/.test(name)) continue;
    const bytes = fs.readFileSync(file);
    if (name.endsWith('.html')) {
      const page = minifyHtml(String(bytes).replace(/<link data-trunk[^>]*>/g, ''));
      for (const [tag, source] of page.matchAll(/<script[^>]* src="(?:\.\/)?([^"]+)"[^>]*>/g)) {
        scripts.set(source, tag.includes('type="module"') ? 'lazy' : 'classic');
      }
      files.set(name, page);
    } else {
      files.set(name, name.endsWith('.css') ? minifyCss(String(bytes)) : bytes);
    }
  }
  for (const [name, code] of await bundleSite(site, scripts)) files.set(name, code);
  return files.set(STANDALONE, await bundleStandalone(site, files));
}

/** @param {Files} files */
function hash(files) {
  const digest = createHash('sha256');
  for (const name of [...files.keys()].sort()) digest.update(name).update(files.get(name) ?? '');
  return digest.digest('hex').slice(0, 10);
}

/** @param {Files} files @param {string} folder */
function arrange(files, folder) {
  /** @param {string} name */
  const place = (name) => (files.has(name) && !STABLE.test(name) ? `${folder}/${name}` : name);
  /** @param {string | Buffer} page */
  const relink = (page) => String(page).replace(REFERENCE, (_, key, url) => `${key}="${place(url)}"`);

  /** @type {Files} */
  const arranged = new Map();
  for (const [name, contents] of files) {
    arranged.set(place(name), name.endsWith('.html') ? relink(contents) : contents);
  }
  return arranged.set(MAIN, `export { init, Board, loadCoach } from './${folder}/${MAIN}';\n`);
}

/** New bytes here are what tells a browser of a new release. @param {Files} files @param {string} folder */
function stampServiceWorker(files, folder) {
  const offline = [...files.keys()].filter((name) => name !== SERVICE_WORKER && !name.endsWith(STANDALONE));
  const stamp = `self.RELEASE = ${JSON.stringify({ folder, files: offline })};\n`;
  files.set(SERVICE_WORKER, stamp + files.get(SERVICE_WORKER));
}

/** @param {Files} files @param {string} folder */
function write(files, folder) {
  fs.rmSync(folder, { recursive: true, force: true });
  for (const [name, contents] of files) {
    const file = path.join(folder, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, contents);
  }
}

const site = path.resolve('target/site');
stage(site);
const files = await compile(site);
const release = `release-${hash(files)}`;
const arranged = arrange(files, release);
stampServiceWorker(arranged, release);
write(new Map([...arranged, ...(isRelease ? declarations(site) : [])]), 'dist');
console.error(`Wrote dist/ (${release})`);

// Downloads a language's strings, and keeps them for the wasm modules: src/web/strings.rs. English is
// built into those, to fall back on.

import { lazy } from '../lazy.js';
import { importStrings, SERVED } from './catalogue.js';

/** @typedef {Record<string, Record<string, string>>} Sections Each section's strings by key. */
/** @typedef {'game' | 'dialogs'} Part A language comes in two files, so that a first visit needs one. */

/** @type {Record<string, Sections>} */
const sections = {};
/** @type {Record<string, () => Promise<void>>} */
const loaders = {};
/** @type {Set<string>} */
const arrived = new Set();

/** The language that serves a tag, as `Language::for_tag` finds it. @param {string} tag */
export function languageFor(tag) {
  for (const subtags = tag.trim().toLowerCase().split('-'); subtags.length > 0; subtags.pop()) {
    const language = SERVED.get(subtags.join('-'));
    if (language) return language;
  }
  return 'en';
}

/** @param {string} language @param {Part} part */
export function hasStrings(language, part) {
  return language === 'en' || arrived.has(`${language}.${part}`);
}

/** @param {string} language @param {Part} part */
export async function loadStrings(language, part) {
  if (hasStrings(language, part)) return;
  const name = `${language}.${part}`;
  loaders[name] ??= lazy(async (attempt) => {
    const module = await attempt.script(`./lang/${name}.js`, () => importStrings(language, part));
    sections[language] = { ...sections[language], ...module.default };
    arrived.add(name);
  });
  await loaders[name]();
}

/**
 * The strings for these keys, if their section has arrived. Both are one a line.
 * @param {string} language @param {string} section @param {string} keys
 */
export function translations(language, section, keys) {
  const strings = sections[language]?.[section];
  return strings && keys.replace(/.+/g, (key) => strings[key] ?? '');
}

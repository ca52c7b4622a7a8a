// Reads a file of lang/, for the build and for a plain `trunk serve`. build.rs has checked it.

/**
 * Each section's strings by key. The lines before the first section are under ''.
 * @param {string} source
 * @returns {import('./strings.js').Sections}
 */
export function parseLanguage(source) {
  /** @type {import('./strings.js').Sections} */
  const sections = { '': {} };
  let strings = sections[''];
  for (const line of source.split('\n').map((line) => line.trim())) {
    const [, section] = /^\[(.*)\]$/.exec(line) ?? [];
    const [, key, text] = /^([^#=]+?)\s*=\s*(.*)/.exec(line) ?? [];
    if (section) strings = sections[section] ??= {};
    else if (key) strings[key] = unescape(text);
  }
  return sections;
}

/** @param {string} text */
function unescape(text) {
  return text.replaceAll('\\s', ' ').replaceAll('\\_', '\u00a0').replaceAll('\\,', '\u202f');
}

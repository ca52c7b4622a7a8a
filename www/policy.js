// The one Trusted Types policy. Only this project's own markup and script URLs pass through it.

/** @typedef {{ createHTML(text: string): unknown, createScriptURL(url: string): unknown }} Policy */
/** @typedef {{ createPolicy(name: string, rules: Policy): Policy }} PolicyFactory */

/** @type {Policy} */
const unchanged = { createHTML: (text) => text, createScriptURL: (url) => url };

/** @type {Policy | undefined} */
let created;

function policy() {
  const { trustedTypes } = /** @type {{ trustedTypes?: PolicyFactory }} */ (globalThis);
  try {
    created ??= trustedTypes?.createPolicy('game-2048', unchanged) ?? unchanged;
  } catch {
    // A page may limit policy names and still accept strings. If it doesn't, the sink throws.
    created = unchanged;
  }
  return created;
}

/** @param {string} markup */
export function trustedHtml(markup) {
  return /** @type {string} */ (policy().createHTML(markup));
}

/** @param {string | URL} url */
export function trustedScriptUrl(url) {
  return /** @type {string} */ (policy().createScriptURL(String(url)));
}

// embed.html: query parameters become attributes, and events go to the parent page.
// A classic script, because a sandboxed frame can load a module only from a host that sends CORS.

const GAME_ATTRIBUTES = ['rules', 'size', 'target', 'seed'];
const TEXT_ATTRIBUTES = [...GAME_ATTRIBUTES, 'theme', 'lang', 'storage', 'controls', 'record'];
const FLAG_ATTRIBUTES = ['readonly', 'global-keys'];
const EVENTS = ['ready', 'move', 'win', 'over', 'restart', 'quit', 'change', 'appearance', 'error'];

const game = /** @type {HTMLElement} */ (document.querySelector('game-2048'));
const ownUrl = /** @type {HTMLScriptElement} */ (document.currentScript).src;
const isSandboxed = origin === 'null';

/** @param {string} type @param {unknown} detail */
function tellParent(type, detail) {
  if (parent !== window) parent.postMessage({ type, detail }, '*');
}

function reportFailedDownload() {
  const fallback = /** @type {HTMLElement} */ (game.firstElementChild);
  fallback.hidden = false;
  tellParent('game-error', { message: fallback.textContent });
}

// All frames share this origin's storage, so each game that a query can describe gets its own slot.
const query = new URLSearchParams(location.search);
const slot = ['frame', ...GAME_ATTRIBUTES.map((name) => query.get(name))].join('/');
// A sandbox has no storage, which is the host's choice and no news for the player.
game.setAttribute('storage', isSandboxed ? 'off' : slot);

for (const [name, value] of query) {
  if (TEXT_ATTRIBUTES.includes(name)) game.setAttribute(name, value);
  if (FLAG_ATTRIBUTES.includes(name)) game.toggleAttribute(name, !['false', '0'].includes(value));
}

for (const name of EVENTS) {
  game.addEventListener(`game-${name}`, (event) => {
    tellParent(event.type, /** @type {CustomEvent} */ (event).detail);
  });
}

if (globalThis.RELEASE_BUILD && isSandboxed) {
  const script = document.createElement('script');
  script.src = new URL('../standalone.js', ownUrl).href;
  script.onerror = reportFailedDownload;
  document.head.append(script);
} else {
  import('../game-2048.js').catch(reportFailedDownload);
}

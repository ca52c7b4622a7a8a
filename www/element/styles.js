// The element's style sheet. It is adopted, because a strict policy blocks <style>.

import css from './styles/index.css.js';

/** The tiles from 2 to 131072. */
const TILES = Array.from({ length: 17 }, (_, index) => `tile-${2 << index}`);
const CANVAS_COLOURS = ['accent', 'board', 'cell', 'tile-outline', 'hint', 'hint-outline'].concat(
  TILES.flatMap((tile) => [tile, `${tile}-text`]),
);

// No event tells of a changed custom property or a loaded font, but a transition that depends on them
// does. The colours are here, and the rest is in styles/board.css.
const shadows = CANVAS_COLOURS.map((name) => `0 0 var(--game-2048-${name},#0000)`);
const probe = `#colour-probe{box-shadow:${shadows}}`;

/** @type {WeakMap<Document, CSSStyleSheet>} */
const sheets = new WeakMap();

/** A sheet can only be adopted in the document whose window made it. @param {Document} owner */
export function styleSheet(owner) {
  let sheet = sheets.get(owner);
  if (!sheet) {
    sheet = new (owner.defaultView ?? window).CSSStyleSheet();
    sheet.replaceSync(css + probe);
    sheets.set(owner, sheet);
  }
  return sheet;
}

// The dialogs' style sheet, adopted after the element's own, whose colours and buttons it builds on.

import { content } from './styles/content.js';
import { forms } from './styles/forms.js';
import { frame } from './styles/frame.js';

/** @type {WeakMap<Document, CSSStyleSheet>} */
const sheets = new WeakMap();

/** @param {Document} owner */
export function styleSheet(owner) {
  const sheet = sheets.get(owner) ?? new (owner.defaultView ?? window).CSSStyleSheet();
  if (!sheets.has(owner)) sheet.replaceSync(frame + forms + content);
  sheets.set(owner, sheet);
  return sheet;
}

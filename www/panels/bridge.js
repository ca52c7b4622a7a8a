// One element's <dialog>: passes its events to Rust, and does for Rust what takes a promise. The
// other side is src/web/panels.

import { trustedHtml } from '../policy.js';
import { Panels } from '../wasm/panels.js';
import { markup } from './markup.js';
import { styleSheet } from './styles.js';

/** @import { FailureCode, RuleSet } from '../coach/load.js' */
/** @import { Host } from '../element/host.js' */

/** Long enough for any browser to have begun the download. */
const DOWNLOAD_LIFETIME_MS = 60_000;

export class Bridge {
  #host;
  #crashPage;
  /** @type {Panels | undefined} */
  #panels;

  /** @param {Host} host */
  constructor(host) {
    const { core, element, root, signal } = host;
    this.#host = host;
    this.core = core;
    this.element = element;

    const sheet = styleSheet(element.ownerDocument);
    if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets.push(sheet);
    root.getElementById('game')?.insertAdjacentHTML('beforeend', trustedHtml(markup));
    this.dialog = /** @type {HTMLDialogElement} */ (root.getElementById('dialog'));
    this.#crashPage = /** @type {HTMLElement} */ (root.getElementById('dialog-crash'));

    this.#listen();
    element.addEventListener('game-appearance', () => this.#call((panels) => panels.refresh()), { signal });
    // Later, because the signal may come from inside a call to Rust.
    signal.addEventListener('abort', () => queueMicrotask(() => this.#panels?.free()));
  }

  #listen() {
    const { dialog } = this;
    const options = { signal: this.#host.signal };
    /** @param {Event} event */
    const targetOf = (event) => /** @type {Element} */ (event.target);
    // The dialog's own box is the backdrop. A drag that selects text may end there, and isn't a click.
    let isPressedOutside = false;
    /** @param {Event} event */
    const onPress = (event) => (isPressedOutside = event.target === dialog);
    /** @param {Event} event */
    const onClick = (event) => {
      const target = targetOf(event);
      if ((target === dialog && isPressedOutside) || target.matches('#dialog-crash button')) dialog.close();
      else this.#call((panels) => panels.click(target));
    };
    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
      if (event.key !== 'Enter' || event.isComposing || !targetOf(event).matches('#pasted')) return;
      // Or the same key would go on to press the button that gets the focus back.
      event.preventDefault();
      this.#call((panels) => panels.enter(targetOf(event)));
    };
    dialog.addEventListener('pointerdown', onPress, options);
    dialog.addEventListener('click', onClick, options);
    dialog.addEventListener('keydown', onKey, options);
    dialog.addEventListener('change', (event) => this.#call((panels) => panels.change(targetOf(event))), options);
    // The event comes a little later, by when the dialog may be open again.
    dialog.addEventListener('close', () => dialog.open || this.#call((panels) => panels.close()), options);
  }

  /** @param {string} name */
  open(name) {
    this.#showCrashPage(false);
    this.#panels ??= new Panels(this);
    this.#call((panels) => panels.open(name));
  }

  /** Every call to Rust passes through here. @param {(panels: Panels) => void} call */
  #call(call) {
    if (!this.#panels || this.#host.signal.aborted) return;
    try {
      call(this.#panels);
    } catch (error) {
      // Its state can't be trusted, or freed. The next opening starts afresh.
      this.#panels = undefined;
      if (this.#host.signal.aborted) return;
      this.dialog.close();
      this.dialog.replaceChildren(this.#crashPage);
      this.#showCrashPage(true);
      this.dialog.showModal();
      this.#host.outbox.emit('game-error', { ...this.core.state(), message: `A dialog failed: ${error}` });
    }
  }

  /** @param {boolean} isShown */
  #showCrashPage(isShown) {
    this.#crashPage.hidden = !isShown;
    this.dialog.setAttribute('aria-labelledby', isShown ? 'crash-text' : 'dialog-title');
  }

  /** The `share-url` attribute as an absolute address without a fragment. */
  shareAddress() {
    const address = this.element.getAttribute('share-url');
    try {
      return address ? new URL(address, this.element.baseURI).href.split('#')[0] : undefined;
    } catch {
      return undefined;
    }
  }

  /** Desktop browsers have one too, but there people expect the clipboard. */
  hasShareSheet() {
    return 'share' in navigator && matchMedia('(pointer: coarse)').matches;
  }

  /** @param {number} time @param {string} language */
  spellDate(time, language) {
    const locale = navigator.language.startsWith(`${language}-`) ? navigator.language : language;
    return new Date(time).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' });
  }

  /** @param {string} offer @param {string} text */
  async send(offer, text) {
    if (this.hasShareSheet()) {
      try {
        return await navigator.share(/^https?:\S+$/.test(text) ? { url: text } : { text });
      } catch (error) {
        if (/** @type {Error} */ (error).name === 'AbortError') return;
      }
    }
    // An insecure page has no clipboard at all.
    const isCopied = await navigator.clipboard?.writeText(text).then(() => true, () => false);
    this.#call((panels) => panels.copied(offer, Boolean(isCopied)));
  }

  /** @param {string} name @param {string} text */
  download(name, text) {
    const href = URL.createObjectURL(new Blob([text], { type: 'text/plain;charset=utf-8' }));
    Object.assign(document.createElement('a'), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFETIME_MS);
  }

  /** @param {HTMLInputElement} input @param {number} mostBytes */
  async readFile(input, mostBytes) {
    const file = input.files?.[0];
    // So that choosing the same file again is a change too.
    input.value = '';
    if (!file) return;
    const isTooLarge = file.size > mostBytes;
    const bytes = await (isTooLarge ? undefined : file.arrayBuffer().catch(() => undefined));
    this.#call((panels) => (bytes ? panels.importFile(new Uint8Array(bytes)) : panels.refuseFile(isTooLarge)));
  }

  /** @param {number} ticket @param {Uint8Array} view Of wasm memory. @param {number} size @param {RuleSet} rules */
  async assess(ticket, view, size, rules) {
    const positions = view.slice();
    try {
      const chances = await (await this.#host.coach()).assess(positions, { size, rules });
      this.#call((panels) => panels.assessed(ticket, chances));
    } catch (error) {
      this.#host.closeCoach();
      const { code = 'unsupported' } = /** @type {{ code?: FailureCode }} */ (error);
      this.#call((panels) => panels.coachFailed(ticket, code));
    }
  }
}

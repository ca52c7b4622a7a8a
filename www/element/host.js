// What the Rust core needs from its element for as long as that is connected. The other side of
// this bridge is src/web/game/host.rs.

import { Core } from '../wasm/game.js';

/** @import { connectCoach, FailureCode } from '../coach/load.js' */
/** @import { Direction } from '../wasm/game.js' */
/** @import { Outbox } from './outbox.js' */

export class Host {
  #lifetime = new AbortController();
  /** @type {ReturnType<typeof connectCoach> | undefined} */
  #coach;
  #onCrash;

  /** Aborted once the game has been released or has crashed. */
  signal = this.#lifetime.signal;
  /**
   * The coach's answer to the latest question, if that was still of use when it came.
   * @type {Promise<Direction | null> | null}
   */
  answer = null;

  /**
   * @param {HTMLElement} element
   * @param {ShadowRoot} root
   * @param {{ slot: string, memory?: Map<string, string>, outbox: Outbox, onCrash: () => void }} options
   */
  constructor(element, root, { slot, memory, outbox, onCrash }) {
    this.element = element;
    this.root = root;
    this.slot = slot;
    this.memory = memory;
    this.outbox = outbox;
    this.#onCrash = onCrash;
    this.core = new Core(this);
    root.addEventListener('touchmove', preventFling, { signal: this.signal, passive: false });
  }

  pageLanguage() {
    return pageLanguage(this.element);
  }

  /** The element's one coach, started on first use, and again after a failure. */
  coach() {
    this.#coach ??= import('../coach/load.js').catch(failedDownload).then((loader) => loader.connectCoach()).catch((error) => {
      this.#coach = undefined;
      throw error;
    });
    return this.#coach;
  }

  /** @param {number} ticket @param {Uint8Array} question */
  askCoach(ticket, question) {
    this.answer = this.coach()
      .then((coach) => coach.exchange(question))
      .then(
        (answer) => (this.signal.aborted ? null : /** @type {Direction | null} */ (this.core.answer(ticket, answer) ?? null)),
        (/** @type {Error & { code?: FailureCode }} */ error) => {
          this.closeCoach();
          if (!this.signal.aborted) this.core.coachFailed(error.code ?? 'unsupported', error.message);
          return null;
        },
      );
  }

  /** Never at once, because the dialogs may be in the middle of a request. @param {Uint8Array} message */
  tellDialogs(message) {
    import('../panels/open.js')
      .then((panels) => panels.tellDialogs(message, this))
      .catch((error) => this.signal.aborted || this.core.dialogsFailed(error.message));
  }

  /** After a failure too, so that the next question starts a new one. */
  closeCoach() {
    this.#coach?.then((coach) => coach.close()).catch(() => {});
    this.#coach = undefined;
  }

  /** Called from the panic hook, so what follows waits until the wasm has left the stack. */
  crashed() {
    this.#lifetime.abort();
    this.closeCoach();
    queueMicrotask(this.#onCrash);
  }

  release() {
    if (this.signal.aborted) return;
    this.core.hide();
    this.#lifetime.abort();
    this.closeCoach();
    this.core.free();
  }
}

/** @param {Error} cause @returns {never} */
function failedDownload(cause) {
  throw Object.assign(new Error('The coach could not be downloaded', { cause }), { code: 'download' });
}

/**
 * Chromium flings after a flick even where nothing may scroll, and spends the next tap on stopping.
 * @param {Event} event
 */
function preventFling(event) {
  const target = /** @type {Element} */ (event.target);
  const isSwipe =
    /** @type {TouchEvent} */ (event).touches.length === 1 &&
    target.closest('#board,[data-swipe-anywhere]') &&
    !target.closest('button,input,dialog,[data-readonly],[data-closed]');
  if (isSwipe && event.cancelable) event.preventDefault();
}

/**
 * The language in force at an element, looking through shadow roots; else the browser's.
 * @param {Element | undefined} element
 * @returns {string}
 */
export function pageLanguage(element) {
  if (!element) return navigator.language;
  const tagged = element.closest('[lang]');
  if (tagged) return tagged.getAttribute('lang') || navigator.language;
  return pageLanguage(/** @type {Partial<ShadowRoot>} */ (element.getRootNode()).host);
}

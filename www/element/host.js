// What the Rust core needs from its element for as long as that is connected. The other side of
// this bridge is src/web/game/host.rs.

import { Core } from '../wasm/game.js';
import { loadCoach } from './coach.js';

/** @import { Coach, FailureCode, RuleSet } from '../coach/load.js' */
/** @import { Cells, Direction } from '../wasm/game.js' */
/** @import { Outbox } from './outbox.js' */

export class Host {
  #lifetime = new AbortController();
  /** @type {Promise<Coach> | undefined} */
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
    this.#coach ??= loadCoach().catch((error) => {
      this.#coach = undefined;
      throw error;
    });
    return this.#coach;
  }

  /** @param {number} ticket @param {Cells} cells @param {RuleSet} rules @param {boolean} strong */
  askCoach(ticket, cells, rules, strong) {
    this.answer = this.coach()
      .then((coach) => coach.analyse(cells, { rules, effort: strong ? 'strong' : 'fast' }))
      .then(
        ({ best }) => (!this.signal.aborted && this.core.answer(ticket, best ?? '') ? best : null),
        (/** @type {Error & { code?: FailureCode }} */ error) => {
          this.closeCoach();
          return this.#report(`coach-${error.code ?? 'unsupported'}`, error);
        },
      );
  }

  /** @param {string} name */
  openPanel(name) {
    import('../panels/open.js')
      .then((panels) => panels.openPanel(name, this))
      .catch((error) => this.#report('dialogs-unavailable', error));
  }

  /** @param {string} failure @param {Error} error */
  #report(failure, error) {
    if (!this.signal.aborted) this.core.act(failure, error.message);
    return null;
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
    this.#lifetime.abort();
    this.closeCoach();
    this.core.free();
  }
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

// An element's events go out one at a time, in the order in which things happened. So a handler
// that calls a method neither overtakes other listeners nor deepens the stack.

export class Outbox {
  #element;
  /** @type {Event[]} */
  #queue = [];
  #isBusy = false;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#element = element;
  }

  /** @param {string} name @param {object} detail */
  add(name, detail) {
    this.#queue.push(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  }

  send() {
    this.sendAfter(() => {});
  }

  /** No handler runs until `work` is done. @template T @param {() => T} work */
  sendAfter(work) {
    if (this.#isBusy) return work();
    this.#isBusy = true;
    try {
      return work();
    } finally {
      for (let event; (event = this.#queue.shift()); ) this.#element.dispatchEvent(event);
      this.#isBusy = false;
    }
  }

  /** @param {string} name @param {object} detail */
  emit(name, detail) {
    this.add(name, detail);
    this.send();
  }
}

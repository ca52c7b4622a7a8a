/** The promise behind `ready`, which knows whether it has settled. */
export class Readiness {
  isSettled = false;
  /** @type {(error?: Error) => void} */
  settle = () => {};
  /** @type {Promise<void>} */
  promise = new Promise((resolve, reject) => {
    this.settle = (error) => {
      this.isSettled = true;
      if (error) reject(error);
      else resolve();
    };
  });

  constructor() {
    // A host that never looks at `ready` hears of a failure from `game-error`.
    this.promise.catch(() => {});
  }
}

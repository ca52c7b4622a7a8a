import { connect, failure } from './connect.js';
import { analysisQuestion, survivalQuestion } from './questions.js';

/**
 * @typedef {'up' | 'down' | 'left' | 'right'} Direction
 * @typedef {'classic' | 'brisk' | 'tough'} RuleSet
 * @typedef {'blocked' | 'download' | 'unsupported'} FailureCode
 *   Why the coach can't start: the page's security policy, a file that didn't load, or the browser.
 */

/**
 * @typedef {object} Analysis
 * @property {Direction | null} best The move to play, or null if none is left. Among moves of
 *   nearly equal value it keeps the biggest tile in its corner.
 * @property {Record<Direction, number | null>} values Higher is better; null is blocked. Values
 *   compare only within one analysis.
 */

/**
 * @typedef {object} Coach
 * @property {(cells: number[][], options?: { rules?: RuleSet, effort?: 'fast' | 'strong' }) => Promise<Analysis>} analyse
 *   Finds the best move. The defaults are 'classic' and 'strong'.
 * @property {(positions: Uint8Array, options?: { rules?: RuleSet, size?: number }) => Promise<Float32Array>} assess
 *   Takes boards one after another, row by row, with n for the tile 2^n and 0 for an empty cell.
 *   Gives four numbers for each: the chance of surviving eight moves that begin with up, down, left
 *   and right, or -1 if that is blocked. The defaults are 'classic' and 4.
 * @property {() => void} close Releases the coach. Pending and later questions are rejected.
 */

/** @type {Direction[]} */
const DIRECTIONS = ['up', 'down', 'left', 'right'];

/**
 * Starts a coach. If it can't, rejects with an Error whose `code` is a {@link FailureCode}.
 * @returns {Promise<Coach>}
 */
export async function loadCoach() {
  /**
   * Replies come in the order of the questions.
   * @type {{ resolve(numbers: Float32Array): void, reject(error: Error): void }[]}
   */
  const pending = [];
  /** @returns {Promise<Float32Array>} */
  const nextReply = () => new Promise((resolve, reject) => pending.push({ resolve, reject }));
  /** @type {Error | undefined} */
  let ended;

  /** @param {Error} reason */
  function end(reason) {
    if (ended) return;
    ended = reason;
    connection.close();
    for (const { reject } of pending.splice(0)) reject(reason);
  }

  /** @param {import('./worker.js').Question} question */
  function ask(question) {
    if (ended) throw ended;
    connection.send(question);
    return nextReply();
  }

  const started = nextReply();
  const connection = await connect(({ numbers = new Float32Array(), error, code }) => {
    if (code) end(failure(code, error ?? code));
    else if (error === undefined) pending.shift()?.resolve(numbers);
    else pending.shift()?.reject(new Error(error));
  });
  await started;

  return {
    analyse: async (cells, options) => toAnalysis(await ask(analysisQuestion(cells, options))),
    assess: async (positions, options) => ask(survivalQuestion(positions, options)),
    close: () => end(new Error('The coach is closed')),
  };
}

/** @param {Float32Array} numbers @returns {Analysis} */
function toAnalysis(numbers) {
  const [up = null, down = null, left = null, right = null, best = null] = Array.from(
    numbers,
    (number) => (Number.isNaN(number) ? null : number),
  );
  return { best: DIRECTIONS[best ?? -1] ?? null, values: { up, down, left, right } };
}

// Checks the shape of the caller's arguments. The wasm checks the names of rules and efforts.

/** @typedef {import('./worker.js').Question} Question */

const LARGEST_EXPONENT = 52;

/** @param {unknown} cells @param {unknown} options @returns {Question} */
export function analysisQuestion(cells, options = {}) {
  const { rules = 'classic', effort = 'strong' } = known(options, ['rules', 'effort']);
  const size = Array.isArray(cells) ? cells.length : 0;
  const rows = Array.isArray(cells) && isSize(size) ? [...cells] : [undefined];
  if (!rows.every((row) => Array.isArray(row) && row.length === size)) {
    throw new Error('cells must be an array of 3 to 8 rows, each an array of as many numbers');
  }
  const tiles = rows.flatMap((row) => [...row]);
  return { cells: Uint8Array.from(tiles, exponent), size, rules: name(rules), effort: name(effort) };
}

/** @param {unknown} positions @param {unknown} options @returns {Question} */
export function survivalQuestion(positions, options = {}) {
  const { rules = 'classic', size = 4 } = known(options, ['rules', 'size']);
  if (!(positions instanceof Uint8Array)) throw new Error('positions must be a Uint8Array');
  if (!isSize(size)) throw new Error('size must be a whole number from 3 to 8');
  // A copy, because posting a view of wasm memory would send all of that memory.
  return { cells: new Uint8Array(positions), size, rules: name(rules) };
}

/** @param {unknown} options @param {string[]} allowed */
function known(options, allowed) {
  const advice = `options must be an object with ${allowed.join(' or ')}`;
  if (typeof options !== 'object' || options === null || Array.isArray(options)) {
    throw new Error(advice);
  }
  const unknown = Object.keys(options).find((key) => !allowed.includes(key));
  if (unknown !== undefined) throw new Error(`unknown option ${unknown}: ${advice}`);
  return /** @type {Record<string, unknown>} */ (options);
}

/** @param {unknown} size @returns {size is number} */
function isSize(size) {
  return typeof size === 'number' && Number.isInteger(size) && size >= 3 && size <= 8;
}

/** What is no string becomes a name that the wasm refuses. @param {unknown} value */
function name(value) {
  return typeof value === 'string' ? value : '';
}

/** @param {unknown} tile */
function exponent(tile) {
  if (tile === 0) return 0;
  const power = typeof tile === 'number' ? Math.round(Math.log2(tile)) : 0;
  if (power >= 1 && power <= LARGEST_EXPONENT && 2 ** power === tile) return power;
  throw new Error(`cells must hold 0 or powers of two from 2 to 2^${LARGEST_EXPONENT}`);
}

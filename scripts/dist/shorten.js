// Shortens the names that only a wasm module and its glue know. Each import's name ends in a hash
// that gzip can't compress, and stands in both files: about 6 KB of a first visit.

import fs from 'node:fs';

const HEADER_LENGTH = 8;
const IMPORT_SECTION = 2;
const FUNCTION_KIND = 0;
const GENERATED = /^__wb/;

class Reader {
  /** @param {Buffer} bytes @param {number} offset */
  constructor(bytes, offset) {
    this.bytes = bytes;
    this.offset = offset;
  }

  /** An unsigned LEB128 number. @returns {number} */
  number() {
    const byte = this.bytes[this.offset++];
    return byte < 128 ? byte : byte - 128 + 128 * this.number();
  }

  /** Bytes with their length before them. */
  sized() {
    const length = this.number();
    return this.bytes.subarray(this.offset, (this.offset += length));
  }
}

/** @param {number} value @returns {number[]} */
const number = (value) => (value < 128 ? [value] : [(value % 128) + 128, ...number(value >> 7)]);

/** @param {Uint8Array | number[]} bytes */
const sized = (bytes) => [...number(bytes.length), ...bytes];

/** @param {Buffer} section @param {(name: string) => string} rename */
function renameImports(section, rename) {
  const reader = new Reader(section, 0);
  const count = reader.number();
  const renamed = number(count);
  for (let index = 0; index < count; index++) {
    const [module, name, kind] = [reader.sized(), String(reader.sized()), reader.number()];
    if (kind !== FUNCTION_KIND) throw new Error(`The wasm import ${name} is not a function`);
    renamed.push(...sized(module), ...sized(Buffer.from(rename(name))), kind, ...number(reader.number()));
  }
  return renamed;
}

/** Rewrites `<stem>_bg.wasm` and `<stem>.js`. @param {string} stem */
export function shortenImports(stem) {
  const wasm = fs.readFileSync(`${stem}_bg.wasm`);
  const reader = new Reader(wasm, HEADER_LENGTH);
  while (reader.number() !== IMPORT_SECTION) reader.sized();
  const start = reader.offset;

  /** @type {Map<string, string>} */
  const names = new Map();
  const imports = renameImports(reader.sized(), (name) => {
    if (GENERATED.test(name)) names.set(name, names.get(name) ?? `$${names.size.toString(36)}`);
    return names.get(name) ?? name;
  });
  const parts = [wasm.subarray(0, start), Buffer.from(sized(imports)), wasm.subarray(reader.offset)];
  fs.writeFileSync(`${stem}_bg.wasm`, Buffer.concat(parts));

  const glue = fs.readFileSync(`${stem}.js`, 'utf8');
  fs.writeFileSync(`${stem}.js`, glue.replace(/\b__wb\w+/g, (name) => names.get(name) ?? name));
}

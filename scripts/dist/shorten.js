// Shortens the names that only a wasm module and its glue know. Each import's name ends in a hash
// that gzip can't compress, and stands in both files: about 6 KB of a first visit.

import fs from 'node:fs';

const HEADER_LENGTH = 8;
const IMPORT_SECTION = 2;
const EXPORT_SECTION = 7;
const FUNCTION_KIND = 0;
/** The names that wasm-bindgen makes up. Plain ones, such as `memory`, may mean other things in the glue. */
const GENERATED = /_/;

/** @typedef {(name: string) => string} Rename */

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

/** @param {Reader} reader @param {Rename} rename */
function copyImport(reader, rename) {
  const module = sized(reader.sized());
  const name = String(reader.sized());
  const kind = reader.number();
  if (kind !== FUNCTION_KIND) throw new Error(`The wasm import ${name} is not a function`);
  return [...module, ...sized(Buffer.from(rename(name))), kind, ...number(reader.number())];
}

/** @param {Reader} reader @param {Rename} rename */
function copyExport(reader, rename) {
  const name = rename(String(reader.sized()));
  return [...sized(Buffer.from(name)), reader.number(), ...number(reader.number())];
}

/** @param {Buffer} wasm @param {Rename} rename */
function renameIn(wasm, rename) {
  const reader = new Reader(wasm, HEADER_LENGTH);
  const parts = [wasm.subarray(0, HEADER_LENGTH)];
  while (reader.offset < wasm.length) {
    const id = reader.number();
    let section = reader.sized();
    const copyEntry = { [IMPORT_SECTION]: copyImport, [EXPORT_SECTION]: copyExport }[id];
    if (copyEntry) {
      const entries = new Reader(section, 0);
      const length = entries.number();
      section = Buffer.from(number(length).concat(...Array.from({ length }, () => copyEntry(entries, rename))));
    }
    parts.push(Buffer.from([id, ...number(section.length)]), section);
  }
  return Buffer.concat(parts);
}

/** Rewrites `<stem>_bg.wasm` and `<stem>.js`. @param {string} stem */
export function shortenNames(stem) {
  /** @type {Map<string, string>} */
  const names = new Map();
  const wasm = renameIn(fs.readFileSync(`${stem}_bg.wasm`), (name) => {
    if (GENERATED.test(name)) names.set(name, names.get(name) ?? `$${names.size.toString(36)}`);
    return names.get(name) ?? name;
  });
  fs.writeFileSync(`${stem}_bg.wasm`, wasm);
  const glue = fs.readFileSync(`${stem}.js`, 'utf8');
  fs.writeFileSync(`${stem}.js`, glue.replace(/\w+/g, (word) => names.get(word) ?? word));
}

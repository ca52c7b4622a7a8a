// standalone.js is for a sandboxed frame. Its origin is opaque, so it can fetch neither modules nor
// wasm unless the host sends CORS headers, and many hosts can't. The build puts every file in a data
// URL, and this in place of `fetch`, which a security policy would not let read one.

/** @param {URL} url */
export default async function fetchInlined(url) {
  const [, type, base64] = String(url).split(/^data:|;base64,/);
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  return new Response(bytes, { headers: { 'Content-Type': type } });
}

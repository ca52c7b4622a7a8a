// Does in the browser, under a plain `trunk serve`, what the build otherwise does. It never ships.

/**
 * A style sheet with its imports in place, since an adopted one can import nothing.
 * @param {URL} url
 * @returns {Promise<string>}
 */
export async function fetchCss(url) {
  const pieces = (await (await fetch(url)).text()).split(/@import ['"](.+?)['"];/);
  const inlined = pieces.map((piece, index) => (index % 2 ? fetchCss(new URL(piece, url)) : piece));
  return (await Promise.all(inlined)).join('');
}

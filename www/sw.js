// Keeps the hosted page working offline. A cache holds one whole release or nothing.

/** @type {{ folder: string, files: string[] } | undefined} Stamped by `make dist`. */
const release = Reflect.get(self, 'RELEASE');
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** Other copies of the game may share this origin. */
const CACHE_PREFIX = `game-2048 ${scope} `;
const cacheName = CACHE_PREFIX + release?.folder;

/** @param {string} file @param {string} folder */
async function download(file, folder) {
  const isHashed = file.startsWith(folder);
  const response = await fetch(file, { cache: isHashed ? 'default' : 'reload' });
  const body = await response.blob();
  // In mid-deployment a host may send an older page, or its home page in place of a missing file.
  const isRight = isHashed
    ? !body.type.startsWith('text/html')
    : !/\.(html|js)$/.test(file) || (await body.text()).includes(folder);
  if (!response.ok || !isRight) throw new Error(`${file} is not of ${folder}`);
  // A copy, because a response that was redirected can't answer a navigation.
  return new Response(body, { headers: response.headers });
}

async function install() {
  if (release) {
    const { folder, files } = release;
    const responses = await Promise.all(files.map((file) => download(file, folder)));
    // Made anew, so that the caches stand in the order of installation even after a rollback.
    await caches.delete(cacheName);
    const cache = await caches.open(cacheName);
    await Promise.all(files.map((file, index) => cache.put(file, responses[index])));
  }
  // Open pages aren't reloaded, and go on getting their own release's files.
  await worker.skipWaiting();
}

async function activate() {
  if (release) return worker.clients.claim();
  // Unstamped, this comes from the dev server, at an address where a release was once served.
  await worker.registration.unregister();
  for (const page of await worker.clients.matchAll({ type: 'window' })) page.navigate(page.url);
}

/** Keeps the last release but one too: a page in the back/forward cache doesn't count as open. */
async function dropOldReleases() {
  const pages = await worker.clients.matchAll();
  if (pages.length > 1) return;
  const names = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
  const unused = names.slice(0, -2).filter((name) => name !== cacheName);
  await Promise.all(unused.map((name) => caches.delete(name)));
}

/** @param {FetchEvent} event */
function answer(event) {
  const { request } = event;
  if (!release || request.method !== 'GET' || !request.url.startsWith(scope)) return;
  const file = request.url.slice(scope.length).split(/[?#]/)[0] || 'index.html';
  const isCurrent = release.files.includes(file);
  if (!isCurrent && !file.startsWith('release-')) return;

  const cached = caches.match(file, isCurrent ? { cacheName } : {}).catch(() => undefined);
  event.respondWith(cached.then((response) => response ?? fetch(request)));
  if (file === 'index.html') event.waitUntil(dropOldReleases());
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(activate()));
worker.addEventListener('fetch', answer);

// Keeps the game for offline play. A release is cached whole or not at all.

const service = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// web/site.cmake fills in both.
const release = "@RELEASE@";
const files = "@FILES@".split(";");

const { scope } = service.registration;
/** Other folders of the same host may have games of their own. */
const cachePrefix = `${scope} `;
const cacheName = cachePrefix + release;

/** A language, and what exports and imports, are kept only once they have been used. */
const optionalFile = /(?<=\/)(?:languages|on-demand)\/[^/]+\.(?:mo|ttf|js|wasm)$/;

async function optionalFilesInUse() {
  const ours = (await caches.keys()).filter((name) => name.startsWith(cachePrefix));
  const requests = await Promise.all(ours.map(async (name) => (await caches.open(name)).keys()));
  const names = requests.flat().flatMap(({ url }) => url.match(optionalFile) ?? []);
  return [...new Set(names)].map((name) => `${release}/${name}`);
}

/** @param {string} name */
async function keepOptionalFile(name) {
  const cache = await caches.open(cacheName);
  if (!(await cache.match(`${release}/${name}`))) {
    await cache.add(`${release}/${name}`);
  }
}

/**
 * A browser will not take a response that was redirected for a page.
 * @param {Response} response
 */
function withoutRedirect(response) {
  return response.redirected ? new Response(response.body, response) : response;
}

async function fillCache() {
  // The host may be half way through an upload, or behind a cache of its own.
  const page = await fetch(scope, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(release)) {
    throw new Error("The page is not of this release.");
  }
  const wanted = [...files, ...(await optionalFilesInUse())];
  const cache = await caches.open(cacheName);
  await cache.addAll(wanted.map((file) => new Request(file, { cache: "no-cache" })));
  // Last, so that the page is kept only with all that it needs.
  await cache.put(scope, withoutRedirect(page));
}

async function install() {
  try {
    await fillCache();
  } catch (error) {
    await caches.delete(cacheName);
    throw error;
  }
  await service.skipWaiting();
}

/** The browser, or the player, may have cleared the cache and left this worker in place. */
async function refillIfCleared() {
  const kept = await Promise.all(
    [scope, ...files].map((file) => caches.match(file, { cacheName })),
  );
  if (kept.includes(undefined)) {
    await fillCache();
  }
}

async function activate() {
  const others = (await caches.keys()).filter(
    (name) => name.startsWith(cachePrefix) && name !== cacheName,
  );
  // The latest of them stays, since a tab may be in the middle of loading it.
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await service.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const { origin, pathname } = new URL(request.url);
  const file = origin + pathname.replace(/\/index\.html$/, "/");
  // An older release's code may still be wanted by a tab that is loading, but never its page.
  const ours = await caches.match(file, { cacheName });
  const kept = ours ?? (request.mode === "navigate" ? undefined : await caches.match(file));
  // Offline, a file that was never kept is no fault of the page's.
  const unavailable = () => new Response(null, { status: 503 });
  return kept ?? (optionalFile.test(file) ? fetch(request).catch(unavailable) : fetch(request));
}

service.addEventListener("install", (event) => event.waitUntil(install()));
service.addEventListener("activate", (event) => event.waitUntil(activate()));
service.addEventListener("message", (event) => event.waitUntil(keepOptionalFile(event.data)));
service.addEventListener("fetch", (event) => {
  // A stream would keep this worker alive, and end with it.
  if (event.request.url.startsWith(`${scope}api/`)) {
    return;
  }
  event.respondWith(respond(event.request));
  if (event.request.mode === "navigate") {
    event.waitUntil(refillIfCleared().catch(console.warn));
  }
});

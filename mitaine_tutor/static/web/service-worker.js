// Keeps one whole build for offline use. The build puts `self.build` on the line above.

/** @type {any} */
const worker = self;
/** @type {{name: string, integrity: Record<string, string>}} */
const build = worker.build;
const { scope } = worker.registration;
// A host may hold several sites, one even inside another. An address has no space in it.
const ownPrefix = `mitaine ${scope} `;
const cacheName = ownPrefix + build.name;
const manifest = `${scope}manifest.webmanifest`;

/** Oldest first. */
const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(ownPrefix));

/** @param {string} url */
async function kept(url) {
  for (const name of [cacheName, ...(await ownCaches())]) {
    const found = await caches.match(url, { cacheName: name });
    if (found) return found;
  }
}

/** Fails unless every file is this build's, as when a host is part-way through an upload. */
async function install() {
  const page = await (await fetch(scope, { cache: "no-cache" })).text();
  if (!page.includes(`build-${build.name}`)) throw new Error("The page is of another build");
  const cache = await caches.open(cacheName);
  for (const [path, integrity] of Object.entries(build.integrity)) {
    const fresh = () => fetch(path, { integrity, cache: "reload" });
    const found = (await kept(scope + path)) ?? (await fetch(path, { integrity }).catch(fresh));
    await cache.put(path, found);
  }
  await cache.add(manifest);
  await cache.put(scope, new Response(page, { headers: { "Content-Type": "text/html" } }));
  // An open page holds all of its build in memory, so this changes only the next one.
  await worker.skipWaiting();
}

/** The build before this one stays, for a page that is just now loading it. */
async function activate() {
  const others = (await ownCaches()).filter((name) => name !== cacheName);
  const pages = await Promise.all(others.map((name) => caches.match(scope, { cacheName: name })));
  const previous = others.findLast((_, at) => pages[at]);
  for (const name of others) if (name !== previous) await caches.delete(name);
  await worker.clients.claim();
}

/** @param {any} event */
function answer(event) {
  const url = event.request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  if (url === scope || url === manifest || url.startsWith(`${scope}assets/`)) {
    event.respondWith(kept(url).then((found) => found ?? fetch(event.request)));
  }
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
worker.onfetch = answer;

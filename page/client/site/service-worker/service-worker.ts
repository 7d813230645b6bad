// Keeps one whole version of the site. A new one is stored beside it, and takes over when no duel can be open.

const worker = self as unknown as ServiceWorkerGlobalScope;
const { scope } = worker.registration;
const FAMILY = `passado ${scope} `;
const CACHE = FAMILY + RELEASE.version;

/** Stores what is not stored yet. If anything is missing or wrong, as in the middle of an upload, it fails. */
async function storeAll() {
  const cache = await caches.open(CACHE);
  const page = (await cache.match(scope)) ? null : await downloadPage();

  /** A file's name changes with its content, so what an older version has under that name will do. */
  async function store(file: string) {
    if (await cache.match(file)) return;
    const response =
      (await caches.match(file)) ?? (!RELEASE.optional.includes(file) && (await download(file)));
    if (response) await cache.put(file, response);
  }

  await Promise.all(Object.keys(RELEASE.files).map(store));
  if (page) await cache.put(scope, page);
}

/** Some hosts add a script to it, so it has no digest. */
async function downloadPage() {
  const html = await (await fetch("index.html", { cache: "reload" })).text();
  if (!html.includes(RELEASE.version)) throw new Error("The page is of another version.");
  return new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

function download(file: string) {
  return fetch(file, { integrity: RELEASE.files[file] });
}

async function activate() {
  const outdated = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(outdated.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** `file` is "" for the page. */
async function answer(request: Request, file: string) {
  const cache = await caches.open(CACHE);
  const stored = await cache.match(scope + file);
  if (stored || !RELEASE.optional.includes(file)) return stored ?? fetch(request);
  const response = await download(file);
  cache.put(file, response.clone()).catch(() => {}); // Full storage is no reason to withhold it.
  return response;
}

async function takeOverFromOneTab() {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(scope)).length === 1) await worker.skipWaiting();
}

worker.addEventListener("install", (event) => event.waitUntil(storeAll()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) =>
  event.waitUntil(event.data === "store" ? storeAll() : takeOverFromOneTab()),
);
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const file = (origin + pathname).replace(scope, "").replace(/^index\.html$/, "");
  if (!file || Object.hasOwn(RELEASE.files, file)) event.respondWith(answer(event.request, file));
});

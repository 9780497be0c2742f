// The service worker. It keeps one version of the page's files, and answers from them before it tries the network.

/** The build puts here the files' names, and a hash of them all. */
declare const BUNDLED_FILES: readonly string[];
declare const BUNDLED_VERSION: string;

/** As much of a service worker's scope as is used: its types cannot be loaded beside the DOM's. */
declare const self: {
  readonly registration: { readonly scope: string };
  readonly clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: "install" | "activate", hear: (event: { waitUntil(done: Promise<void>): void }) => void): void;
  addEventListener(
    type: "fetch",
    hear: (event: { request: Request; respondWith(response: Promise<Response>): void }) => void,
  ): void;
};

const { scope } = self.registration;
/** Other copies of the page on the same host have caches of their own. */
const STEM = `cocsim ${scope} `;
const CACHE = STEM + BUNDLED_VERSION;

async function fill(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(BUNDLED_FILES.map((name) => new Request(scope + name, { cache: "no-cache" })));
  await self.skipWaiting();
}

async function dropOlder(): Promise<void> {
  for (const name of await caches.keys()) if (name.startsWith(STEM) && name !== CACHE) await caches.delete(name);
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const url = request.url.replace(/[?#].*/s, "").replace(/\/index\.html$/, "/");
  return (await caches.match(url, { cacheName: CACHE })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(fill()));
self.addEventListener("activate", (event) => event.waitUntil(dropOlder()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

export {};

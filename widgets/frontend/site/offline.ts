// The service worker. Pages come from the network when it answers, so a rebuilt site is seen at
// once. Everything that they load has its version in its name, and so comes from the cache.

/** The builder writes this above the bundle, which is also how browsers notice a new build. */
declare const FILES: { pages: string[]; assets: string[] };

interface Lasting extends Event {
  waitUntil(work: Promise<unknown>): void;
}
interface Fetching extends Event {
  request: Request;
  respondWith(response: Promise<Response>): void;
}
const worker = self as unknown as {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
};

// School networks often stay connected and answer nothing.
const PATIENCE_MS = 3000;
const { scope } = worker.registration;
const inScope = (paths: string[]) => paths.map((path) => new URL(path, scope).href);
const pages = inScope(FILES.pages);
const assets = inScope(FILES.assets);
const opened = () => caches.open(`sandlot ${scope}`);

async function install(): Promise<void> {
  const cache = await opened();
  const held = (await cache.keys()).map(({ url }) => url);
  await cache.addAll(assets.filter((url) => !held.includes(url)));
  // Last, so that a kept page never names a file that is not kept.
  await cache.addAll(pages.map((url) => new Request(url, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function activate(): Promise<void> {
  const cache = await opened();
  for (const { url } of await cache.keys()) {
    if (!pages.includes(url) && !assets.includes(url)) await cache.delete(url);
  }
  await worker.clients.claim();
}

async function respond(request: Request, url: string): Promise<Response> {
  const kept = await (await opened()).match(url, { ignoreVary: true });
  if (!kept) return fetch(request);
  if (assets.includes(url)) return kept;
  const fresh = fetch(url, { cache: "no-cache", redirect: "manual" });
  return new Promise((resolve) => {
    setTimeout(resolve, PATIENCE_MS, kept);
    fresh
      .then((response) => resolve(response.status < 400 ? response : kept))
      .catch(() => resolve(kept));
  });
}

addEventListener("install", (event) => (event as Lasting).waitUntil(install()));
addEventListener("activate", (event) => (event as Lasting).waitUntil(activate()));
addEventListener("fetch", (event) => {
  const { request } = event as Fetching;
  const url = request.url.replace(/[?#].*/, "").replace(/index\.html$/, "");
  if (pages.includes(url) || assets.includes(url)) {
    (event as Fetching).respondWith(respond(request, url));
  }
});

export {};

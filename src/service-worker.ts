// The network comes first, so a new version is picked up at once; the cache is for when it fails.

/** A hash of the page, put in by the build, so that each version has a cache of its own. */
declare const BUILD_ID: string;

// The project is checked against the DOM's types, which cannot be mixed with a worker's.
interface WorkerEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
const worker = self as unknown as {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const { scope } = worker.registration;
const CACHE_PREFIX = `mines-game ${scope} `;
const CACHE = CACHE_PREFIX + BUILD_ID;
const PAGE = `${scope}index.html`;
const FILES = [
  PAGE,
  ...['manifest.webmanifest', 'icon.svg', 'icon.png'].map((name) => scope + name),
];
/** A weak connection must not keep a player from a game that is already here. */
const PATIENCE_MS = 3000;

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: 'no-cache' })));
  await worker.skipWaiting();
}

async function activate(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(CACHE_PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** A connection may stall after the headers, so a response counts only once all of it is here. */
async function fetchWhole(request: Request): Promise<Response> {
  const response = await fetch(request, { cache: 'no-cache' });
  await response.clone().arrayBuffer();
  return response;
}

async function answer(request: Request, file: string): Promise<Response> {
  const kept = await caches.match(file, { cacheName: CACHE });
  if (!kept) return fetch(request);
  const fresh = fetchWhole(request).catch(() => undefined);
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fresh, late]);
  // A copy, because a page cannot be answered with a response that was redirected.
  return response && response.status < 500 ? response : new Response(kept.body, kept);
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(activate()));
worker.addEventListener('fetch', (event) => {
  const [address] = event.request.url.split(/[?#]/);
  const file = address === scope ? PAGE : address;
  if (FILES.includes(file)) event.respondWith(answer(event.request, file));
});

export {};

// The service worker. The build bundles it as `/sw.js`.
import { systemClock } from "@/lib/platform/clock.ts";
import { dropCaches, keepPage, keptArt, keptFile, keptPage, keptPages } from "./kept_pages.ts";
import { pageFrom } from "./navigation.ts";
import { CHILD_EDITION, CHILD_MARK_COOKIE, EDITION_HEADER, OFFLINE_HOME } from "./protocol.ts";

// The types of a worker cannot be loaded beside those of a page, so the few in use stand here.
interface WorkerEvent {
  waitUntil(work: Promise<unknown>): void;
}

interface FetchEvent extends WorkerEvent {
  request: Request;
  preloadResponse?: Promise<Response | undefined>;
  respondWith(response: Promise<Response>): void;
}

declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  cookieStore?: { get(name: string): Promise<unknown> };
  skipWaiting(): Promise<void>;
  addEventListener(type: "install" | "activate", listener: (event: WorkerEvent) => void): void;
  addEventListener(type: "fetch", listener: (event: FetchEvent) => void): void;
  addEventListener(
    type: "message",
    listener: (event: WorkerEvent & { data: unknown }) => void,
  ): void;
};

const FILE = /\.(js|css|svg|png|woff2|json|txt|webmanifest)$/;

function ignore(): undefined {}

async function leaveDevice(): Promise<undefined> {
  await dropCaches("all");
  await self.registration.unregister();
}

/** Brings every kept page up to the edition that the server now gives. */
async function follow(edition: string | null): Promise<void> {
  if (edition === CHILD_EDITION) return leaveDevice();
  if (!edition) return;
  const stale = (await keptPages()).filter((page) => page.edition !== edition);
  for (const path of new Set([OFFLINE_HOME, ...stale.map(({ path }) => path)])) {
    await keepPage(path, { edition }).catch(ignore);
  }
}

async function copyOf(path: string): Promise<Response | undefined> {
  if (await self.cookieStore?.get(CHILD_MARK_COOKIE)) return leaveDevice();
  const page = await keptPage(path);
  return page && new Response(page.html, { headers: page.headers });
}

function navigate(event: FetchEvent, path: string): Promise<Response> {
  const network = Promise.resolve(event.preloadResponse)
    .then((preloaded) => preloaded ?? fetch(event.request));
  event.waitUntil(network.then(({ headers }) => follow(headers.get(EDITION_HEADER))).catch(ignore));
  return pageFrom({
    network,
    kept: () => copyOf(path).catch(ignore),
    offlineHome: () => copyOf(OFFLINE_HOME).catch(ignore),
    ping: () => fetch("/healthz", { cache: "no-store" }),
  }, systemClock);
}

async function fileFor(request: Request, path: string): Promise<Response> {
  const kept = await keptFile(request.url).catch(ignore);
  if (kept) return kept;
  const art = request.destination === "image" ? await keptArt(path).catch(ignore) : undefined;
  return art ?? fetch(request);
}

self.addEventListener("install", (event) => {
  // With no room for it now, the next page that is opened tries again.
  event.waitUntil(keepPage(OFFLINE_HOME).catch(ignore).then(() => self.skipWaiting()));
});

self.addEventListener("activate", (event) => {
  const preload = self.registration.navigationPreload?.enable();
  event.waitUntil(Promise.allSettled([dropCaches("old"), preload, self.clients.claim()]));
});

self.addEventListener("fetch", (event) => {
  const { method, mode, url, headers } = event.request;
  const { origin, pathname } = new URL(url);
  if (method !== "GET" || origin !== location.origin || pathname.startsWith("/api/")) return;
  if (mode === "navigate") return event.respondWith(navigate(event, pathname));
  if (!FILE.test(pathname) || headers.has("range")) return;
  event.respondWith(fileFor(event.request, pathname));
});

// A game's page sends its path when it is opened.
self.addEventListener("message", (event) => {
  const path = event.data;
  if (typeof path !== "string" || !/^\/\w/.test(path)) return;
  event.waitUntil(keptPage(path).then((page) => page ? undefined : keepPage(path)).catch(ignore));
});

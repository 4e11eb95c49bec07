// The pages that work with no network. Both the worker and the downloads page use this.
import { fetchInTime } from "@/lib/platform/fetch_in_time.ts";
import { sum } from "@/lib/platform/list.ts";
import { importedBy } from "./links.ts";
import { COPY_HEADER, type PageCopy } from "./protocol.ts";

const PREFIX = "lamma-";
/** The number is that of the format, not of the build. */
const PAGES = `${PREFIX}pages-1`;
const FILES = `${PREFIX}files-1`;
/** By path alone, so that it serves every build. */
const ART = `${PREFIX}art-1`;
const AT_ONCE = 6;
/** A page that the server answers with one of these is no longer offered. */
const CLOSED = [403, 404, 409];

export interface KeptPage extends PageCopy {
  path: string;
  /** Of each file, by its address. */
  sizes: Record<string, number>;
}

/** Without it, one tab could sweep away the files that another is still gathering. */
function alone<T>(work: () => Promise<T>): Promise<T> {
  return navigator.locks ? navigator.locks.request(PAGES, work) as Promise<T> : work();
}

export async function keptPage(path: string): Promise<KeptPage | undefined> {
  return (await caches.match(path, { cacheName: PAGES }))?.json();
}

export async function keptPages(): Promise<KeptPage[]> {
  if (!await caches.has(PAGES)) return [];
  const responses = await (await caches.open(PAGES)).matchAll();
  return Promise.all(responses.map((response) => response.json()));
}

export function keptFile(url: string): Promise<Response | undefined> {
  return caches.match(url, { cacheName: FILES, ignoreVary: true });
}

export function keptArt(path: string): Promise<Response | undefined> {
  return caches.match(path, { cacheName: ART, ignoreVary: true });
}

/** Keeps the pictures of some categories, which no page can list beforehand. */
export async function keepArt(names: string[]): Promise<void> {
  const cache = await caches.open(ART);
  await Promise.all([...new Set(names)].map((name) => cache.add(`/art/${name}.svg`)));
}

/** A file that several of them need counts once. */
export function bytesOf(pages: KeptPage[]): number {
  const sizes = new Map(pages.flatMap(({ sizes }) => Object.entries(sizes)));
  return sum([...sizes.values(), ...pages.map(({ html }) => html.length)]);
}

/** Only a file that can never change is taken on trust. */
async function keepFile(url: string): Promise<Response> {
  const kept = await keptFile(url);
  if (kept?.headers.get("cache-control")?.includes("immutable")) return kept;
  const response = await fetchInTime(url, { redirect: "error" });
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  await (await caches.open(FILES)).put(url, response.clone());
  return response;
}

async function keepFiles(
  urls: string[],
  onProgress?: (share: number) => void,
): Promise<KeptPage["sizes"]> {
  const wanted = new Set(urls);
  const sizes: KeptPage["sizes"] = {};
  // The loops share one iterator, which also reaches what is added on the way.
  const rest = wanted.values();
  const work = async (): Promise<void> => {
    for (const url of rest) {
      const body = await (await keepFile(url)).blob();
      sizes[url] = body.size;
      onProgress?.(Object.keys(sizes).length / wanted.size);
      if (!body.type.includes("javascript")) continue;
      const own = new URL(url, location.origin).href;
      for (const imported of importedBy(await body.text(), own)) wanted.add(imported);
    }
  };
  const outcomes = await Promise.allSettled(Array.from({ length: AT_ONCE }, work));
  for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
  const missed = [...wanted].filter((url) => !(url in sizes));
  return missed.length > 0 ? { ...sizes, ...await keepFiles(missed) } : sizes;
}

async function sweep(): Promise<void> {
  const needed = new Set((await keptPages()).flatMap(({ sizes }) => Object.keys(sizes)));
  const files = await caches.open(FILES);
  for (const request of await files.keys()) {
    const { pathname, search } = new URL(request.url);
    if (!needed.has(pathname + search)) await files.delete(request, { ignoreVary: true });
  }
}

async function forget(path: string): Promise<void> {
  await (await caches.open(PAGES)).delete(path);
  await sweep();
}

/**
 * Downloads a page and all that it needs, unless it is already kept in `edition`. The page is
 * stored last, so a failure throws and leaves the last copy whole.
 */
export function keepPage(
  path: string,
  { edition, onProgress }: { edition?: string; onProgress?(share: number): void } = {},
): Promise<void> {
  return alone(async () => {
    if (edition && (await keptPage(path))?.edition === edition) return;
    const headers = { [COPY_HEADER]: "1" };
    const response = await fetchInTime(path, { headers, redirect: "error" });
    if (CLOSED.includes(response.status)) await forget(path);
    if (!response.headers.has(COPY_HEADER)) throw new Error(`${path} may not be kept`);
    const copy: PageCopy = await response.json();
    const page: KeptPage = { ...copy, path, sizes: await keepFiles(copy.urls, onProgress) };
    await (await caches.open(PAGES)).put(path, new Response(JSON.stringify(page)));
    await sweep();
  });
}

export function dropPage(path: string): Promise<void> {
  return alone(() => forget(path));
}

/** Deletes the caches of other formats, or with `"all"` every one. */
export function dropCaches(which: "old" | "all"): Promise<void> {
  return alone(async () => {
    for (const name of await caches.keys()) {
      const isSpared = which === "old" && [PAGES, FILES, ART].includes(name);
      if (name.startsWith(PREFIX) && !isSpared) await caches.delete(name);
    }
  });
}

// The queue as a browser has it.
import { createStore, delMany, get, keys, update, type UseStore } from "idb-keyval";
import { SECOND, systemClock } from "@/lib/platform/clock.ts";
import { fetchInTime } from "@/lib/platform/fetch_in_time.ts";
import { OWNER_COOKIE, SYNC_PATH, type SyncReply, type SyncRequest } from "./protocol.ts";
import { SyncQueue } from "./queue.ts";
import { type Disk, Shelf } from "./shelf.ts";

const REQUEST_MS = 20 * SECOND;

let store: UseStore | undefined;
let queue: SyncQueue | undefined;

/** Later ids sort later. `crypto.randomUUID` is missing on plain HTTP. */
function newId(): string {
  const random = [...crypto.getRandomValues(new Uint32Array(2))].map((n) => n.toString(36));
  return [Date.now().toString(36), ...random].join("-");
}

/** Opened at first use, since opening throws where storage is blocked. */
function opened(): UseStore {
  return store ??= createStore("lamma", "sync");
}

const disk: Disk = {
  get: (key) => get(key, opened()),
  update: (key, change) => update(key, change, opened()),
  keys: () => keys(opened()),
  delMany: (unwanted) => delMany(unwanted, opened()),
};

function signedOwner(): string | null {
  return document.cookie.match(`(?:^|; )${OWNER_COOKIE}=(\\w{1,40})(?:;|$)`)?.[1] ?? null;
}

async function send(request: SyncRequest): Promise<SyncReply | null> {
  const response = await fetchInTime(`${SYNC_PATH}?lang=${document.documentElement.lang}`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(request),
  }, REQUEST_MS);
  return response.ok ? await response.json() : null;
}

/** The page's one queue. It sends on load, and when the network or the player comes back. */
export function deviceQueue(): SyncQueue {
  if (queue) return queue;
  const shelf = new Shelf(disk);
  const made = queue = new SyncQueue({ shelf, clock: systemClock, newId, signedOwner, send });
  const flush = (): void => void made.flush();
  for (const type of ["online", "offline", "focus"]) addEventListener(type, flush);
  document.addEventListener("visibilitychange", () => document.hidden || flush());
  flush();
  return made;
}

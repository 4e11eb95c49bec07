// What a device and the server say to each other. It is shared, so it holds no Zod.
import type { Explained } from "@/lib/i18n/explain.ts";

export const SYNC_PATH = "/api/sync";
/** Readable by script, so that a page knows whose data to show with no network. */
export const OWNER_COOKIE = "lamma_owner";

export const MOST_ITEMS = 20;
export const MOST_READS = 20;
export const MOST_SYNC_BYTES = 256 * 1024;

export interface Item {
  id: string;
  kind: string;
  payload: unknown;
}

export interface SyncRequest {
  /** Whose the items are. `null` asks who is playing. */
  owner: string | null;
  items: Item[];
  /** The names of what to read once the items are applied. */
  reads: string[];
}

export interface Outcome {
  id: string;
  result?: unknown;
  refused?: Explained;
}

export interface SyncReply {
  /** Who the server takes the caller for. If the request named another, nothing was done. */
  owner: string;
  outcomes: Outcome[];
  reads: Record<string, unknown>;
}

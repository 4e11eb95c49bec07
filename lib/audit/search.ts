import { getAll } from "@/lib/platform/kv.ts";
import type { AuditEntry } from "./audit.ts";
import { keys } from "./store.ts";

const PAGE_SIZE = 30;
const BATCH = 100;
/** One page looks at no more entries than this, however few of them match. */
export const MOST_SCANNED = 1000;

export interface AuditFilter {
  actor?: string;
  target?: string;
  act?: string;
  result?: string;
  since?: number;
  /** Not included. */
  until?: number;
}

export interface AuditPage {
  entries: AuditEntry[];
  /** Where the next page starts. */
  older: string | null;
  /** The page is short because the scan reached its bound. */
  isCut: boolean;
}

function matches(entry: AuditEntry, filter: AuditFilter): boolean {
  return (["actor", "target", "act", "result"] as const)
    .every((field) => !filter[field] || entry[field] === filter[field]);
}

/** Newest first. A subject and the dates narrow the keys that are read; the rest is sifted. */
async function* scan(
  kv: Deno.Kv,
  from: string,
  { actor, target, since = 0, until = Number.MAX_SAFE_INTEGER }: AuditFilter,
): AsyncGenerator<{ place: string; entry: AuditEntry | null }> {
  const subject = target || actor;
  const prefix = subject ? keys.about(subject) : keys.log();
  const [, at, id] = from.match(/^(\d{1,15})\.([\w-]{1,20})$/) ?? [];
  let end = [...prefix, ...id && Number(at) < until ? [Number(at), id] : [until]];
  if (since > Number(end[prefix.length])) return;
  for (;;) {
    const range = { start: [...prefix, since], end };
    const found = await Array.fromAsync(
      kv.list<AuditEntry>(range, { reverse: true, limit: BATCH }),
    );
    const places = found.map(({ key }) => key.slice(prefix.length));
    const entries = subject
      ? await getAll<AuditEntry>(kv, places.map((place) => [...keys.log(), ...place]))
      : found;
    yield* places.map((place, n) => ({ place: place.join("."), entry: entries[n]?.value ?? null }));
    const last = found[BATCH - 1];
    if (!last) return;
    end = [...last.key];
  }
}

/** `from` is an earlier page's `older`. */
export async function auditPage(
  kv: Deno.Kv,
  from = "",
  filter: AuditFilter = {},
): Promise<AuditPage> {
  const entries: AuditEntry[] = [];
  let older: string | null = null;
  let scanned = 0;
  for await (const { place, entry } of scan(kv, from, filter)) {
    const isFull = entries.length === PAGE_SIZE;
    const isWanted = entry !== null && matches(entry, filter);
    if (isFull && isWanted) return { entries, older, isCut: false };
    if (isWanted) entries.push(entry);
    older = place;
    if (++scanned === MOST_SCANNED) return { entries, older, isCut: !isFull };
  }
  return { entries, older: null, isCut: false };
}

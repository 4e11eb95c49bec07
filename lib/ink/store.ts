import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { DAY } from "@/lib/platform/clock.ts";
import { runs } from "@/lib/platform/list.ts";
import { weightOf } from "./batch.ts";
import { MAX_BATCHES, MAX_WEIGHT } from "./limits.ts";
import type { Batch } from "./marks.ts";

/** Longer than the longest game, whose gallery shows its first drawing. */
export const KEPT_MS = DAY;
const ENTRIES_AT_ONCE = 500;

/** Names one drawing. */
export interface Sheet {
  code: string;
  playId: string;
  turn: number;
}

interface StoredBatch {
  batch: Batch;
  /** Of the drawing up to and including this batch. */
  weight: number;
}

export const keys = {
  room: (code: string): Deno.KvKey => ["ink", code],
  sheet: ({ code, playId, turn }: Sheet): Deno.KvKey => ["ink", code, playId, turn],
  batch: (sheet: Sheet, seq: number): Deno.KvKey => [...keys.sheet(sheet), seq],
};

/** Stores a batch at its place, unless that is taken. Refuses one that would leave a gap. */
export async function appendBatch(
  kv: Deno.Kv,
  sheet: Sheet,
  batch: Batch,
): Promise<Refusal | null> {
  const [previous, place] = await kv.getMany<[StoredBatch, StoredBatch]>([
    keys.batch(sheet, batch.seq - 1),
    keys.batch(sheet, batch.seq),
  ]);
  if (place.value) return null;
  if (batch.seq > 0 && !previous.value) return refuse("bad_stroke");
  const stored: StoredBatch = { batch, weight: (previous.value?.weight ?? 0) + weightOf(batch) };
  if (batch.seq >= MAX_BATCHES || stored.weight > MAX_WEIGHT) return refuse("canvas_full");
  // A failed check means that another request took the place meanwhile, which is as good.
  await kv.atomic().check(place).set(place.key, stored, { expireIn: KEPT_MS }).commit();
  return null;
}

export function loadBatches(kv: Deno.Kv, sheet: Sheet, from: number): Promise<Batch[]> {
  const selector = { prefix: keys.sheet(sheet), start: keys.batch(sheet, from) };
  const entries = kv.list<StoredBatch>(selector, { batchSize: ENTRIES_AT_ONCE });
  return Array.fromAsync(entries, ({ value }) => value.batch);
}

/** Deletes a room's drawings, but for those of the game `playId`. */
export async function clearEarlierGames(kv: Deno.Kv, code: string, playId: string): Promise<void> {
  const entries = kv.list({ prefix: keys.room(code) }, { batchSize: ENTRIES_AT_ONCE });
  const stale = (await Array.fromAsync(entries, ({ key }) => key))
    .filter(([, , game]) => game !== playId);
  for (const run of runs(stale, ENTRIES_AT_ONCE)) {
    await run.reduce((commit, key) => commit.delete(key), kv.atomic()).commit();
  }
}

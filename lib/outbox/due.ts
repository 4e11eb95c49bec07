// The sender's end of the outbox. Each step checks the row's version, so two senders never share one.
import { placeOf, putRow, type Row } from "./outbox.ts";
import { keys } from "./store.ts";

export type Held = Deno.KvEntry<Row>;

function dueKey(row: Row): Deno.KvKey {
  return [...keys.due(), row.dueAt, ...placeOf(row)];
}

/** Looks at the first `limit` places that are due, and clears those of cancelled or moved rows. */
export async function dueRows(kv: Deno.Kv, now: number, limit: number): Promise<Held[]> {
  const places = kv.list({ prefix: keys.due(), end: [...keys.due(), now + 1] }, { limit });
  const rows: Held[] = [];
  for await (const place of places) {
    const [dueAt, box, key] = place.key.slice(-3);
    const stored = await kv.get<Row>([...keys.box(String(box)), String(key)]);
    if (stored.value !== null && stored.value.dueAt === dueAt) rows.push(stored);
    else await kv.atomic().check(place).delete(place.key).commit();
  }
  return rows;
}

export async function nextDueAt(kv: Deno.Kv): Promise<number | null> {
  const [first] = await Array.fromAsync(kv.list({ prefix: keys.due() }, { limit: 1 }));
  return first ? Number(first.key.at(-3)) : null;
}

/** Puts a row off. `null` when it has changed meanwhile, or another check of the commit failed. */
export async function putOff(
  commit: Deno.AtomicOperation,
  held: Held,
  change: Pick<Row, "dueAt"> & Partial<Pick<Row, "failures">>,
  now: number,
): Promise<Held | null> {
  const value = { ...held.value, ...change };
  const result = await putRow(commit.check(held).delete(dueKey(held.value)), value, now).commit();
  return result.ok ? { key: held.key, value, versionstamp: result.versionstamp } : null;
}

/** Leaves alone a newer row that has taken this one's key. */
export async function removeRow(kv: Deno.Kv, held: Held): Promise<void> {
  await kv.atomic().check(held).delete(held.key).delete(dueKey(held.value)).commit();
}

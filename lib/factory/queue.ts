import { LANGS } from "@/lib/i18n/lang.ts";
import { getAll } from "@/lib/platform/kv.ts";
import { MOST_QUEUED } from "./limits.ts";
import { keys } from "./store.ts";
import type { Submission } from "./submission.ts";

export interface Waiting {
  author: string;
  entry: Deno.KvEntry<Submission>;
}

function idOf({ key }: Deno.KvEntry<string>): string {
  return String(key.at(-1));
}

/** Leaves out any that was decided since its place in the queue was read. */
async function follow(kv: Deno.Kv, places: Deno.KvEntry<string>[]): Promise<Waiting[]> {
  const wanted = places.map((place) => keys.submission(place.value, idOf(place)));
  const entries = await getAll<Submission>(kv, wanted);
  return places.flatMap(({ value: author }, index) => {
    const entry = entries[index];
    return entry?.value && entry.value.state === "waiting" ? [{ author, entry }] : [];
  });
}

export async function findWaiting(kv: Deno.Kv, id: string): Promise<Waiting | null> {
  const places = await getAll<string>(kv, LANGS.map((lang) => keys.queued(lang, id)));
  return (await follow(kv, places.filter((place) => place.value !== null)))[0] ?? null;
}

/** The oldest that wait in each language. */
export async function allWaiting(kv: Deno.Kv): Promise<Waiting[]> {
  const lists = await Promise.all(
    LANGS.map((lang) =>
      Array.fromAsync(kv.list<string>({ prefix: keys.queue(lang) }, { limit: MOST_QUEUED }))
    ),
  );
  return await follow(kv, lists.flat());
}

import { type Lang, LANGS } from "@/lib/i18n/lang.ts";
import { getAll } from "@/lib/platform/kv.ts";
import { MOST_COUNTED, PAGE_SIZE } from "./limits.ts";
import { keys } from "./store.ts";
import type { Listing, Submission } from "./submission.ts";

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

/** A page of what waits in some languages, oldest first. */
export async function waitingIn(
  kv: Deno.Kv,
  langs: readonly Lang[],
  after?: string,
): Promise<Listing<Waiting>> {
  const lists = await Promise.all(langs.map((lang) => {
    const prefix = keys.queue(lang);
    const selector = after ? { prefix, start: [...prefix, `${after}\0`] } : { prefix };
    return Array.fromAsync(kv.list<string>(selector, { limit: PAGE_SIZE + 1 }));
  }));
  const places = lists.flat().sort((a, b) => idOf(a) < idOf(b) ? -1 : 1);
  const last = places.length > PAGE_SIZE ? places[PAGE_SIZE - 1] : undefined;
  return { items: await follow(kv, places.slice(0, PAGE_SIZE)), next: last ? idOf(last) : null };
}

/** How many wait in each language, up to `MOST_COUNTED`. */
export async function waitingCounts(kv: Deno.Kv): Promise<Record<Lang, number>> {
  const count = async (lang: Lang): Promise<number> =>
    (await Array.fromAsync(kv.list({ prefix: keys.queue(lang) }, { limit: MOST_COUNTED }))).length;
  const [ar, en, fa] = await Promise.all([count("ar"), count("en"), count("fa")]);
  return { ar, en, fa };
}

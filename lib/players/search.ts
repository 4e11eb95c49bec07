import { CONFLICT, retrying } from "@/lib/platform/kv.ts";
import { fold } from "@/lib/text/fold.ts";
import { namesOf, type Profile, profileOf } from "./profile.ts";
import { keys } from "./store.ts";

export const MOST_FOUND = 30;
const MOST_TERMS = 10;
const TERM_LENGTH = 40;
/** Within KV's limit of checks in one commit. */
const PROFILES_PER_COMMIT = 50;
const LAST_CHARACTER = "\u{10ffff}";

function termOf(folded: string): string {
  return [...folded.replaceAll(" ", "")].slice(0, TERM_LENGTH).join("");
}

/** The name from each of its words on, with and without that word's article. */
function termsOf(name: string): string[] {
  const words = fold(name).split(" ");
  const tails = words.map((_, index) => termOf(words.slice(index).join("")));
  return [...new Set(tails.flatMap((tail) => [tail, tail.replace(/^ال(?=..)/, "")]))]
    .slice(0, MOST_TERMS);
}

/** Adds to the commit that gives, changes or takes away an account's name. */
export function indexName(
  commit: Deno.AtomicOperation,
  player: string,
  { from, to }: { from?: string; to?: string },
): Deno.AtomicOperation {
  for (const term of from ? termsOf(from) : []) commit.delete([...keys.search(), term, player]);
  for (const term of to ? termsOf(to) : []) commit.set([...keys.search(), term, player], true);
  return commit;
}

export async function unindexPlayer(kv: Deno.Kv, player: string): Promise<void> {
  await indexName(kv.atomic(), player, { from: (await profileOf(kv, player))?.name }).commit();
}

/** Indexes the accounts of a store that is older than the index. It does its work once. */
export async function indexAllNames(kv: Deno.Kv): Promise<void> {
  if ((await kv.get(keys.searchIsWhole())).value) return;
  let cursor: string | undefined;
  do {
    cursor = await retrying<string | undefined>(async () => {
      const options = { cursor, limit: PROFILES_PER_COMMIT };
      const list = kv.list<Profile>({ prefix: keys.profiles() }, options);
      const profiles = await Array.fromAsync(list);
      const commit = kv.atomic().check(...profiles);
      for (const { key, value } of profiles) {
        indexName(commit, String(key.at(-1)), { to: value.name });
      }
      if (!(await commit.commit()).ok) return CONFLICT;
      return profiles.length < PROFILES_PER_COMMIT ? undefined : list.cursor;
    });
  } while (cursor);
  await kv.set(keys.searchIsWhole(), true);
}

/** The accounts with a word that starts so, however it is spelt or spaced: names by id. */
export async function searchNames(kv: Deno.Kv, typed: string): Promise<Map<string, string>> {
  const term = termOf(fold(typed));
  if (term === "") return new Map();
  await indexAllNames(kv);
  const range = { start: [...keys.search(), term], end: [...keys.search(), term + LAST_CHARACTER] };
  const ids = await Array.fromAsync(
    kv.list(range, { limit: MOST_FOUND }),
    ({ key }) => String(key.at(-1)),
  );
  return namesOf(kv, ids);
}

import { keys as accounts } from "@/lib/accounts/store.ts";
import { childOf } from "@/lib/family/child.ts";
import { getAll } from "@/lib/platform/kv.ts";
import { namesOf } from "@/lib/players/profile.ts";
import type { Caller } from "@/lib/site/household.ts";
import { keys as site } from "@/lib/site/store.ts";

/** An id is longer than a Latin name can be, so the two are never confused. */
const PLAYER_ID = /^[\w-]{20}$/;

/** Enough of an id to tell those on one page apart. */
export function shortId(id: string): string {
  return id.slice(0, 6);
}

/** The text itself, if it is a whole id and not a child's. */
export async function playerWithId(kv: Deno.Kv, text: string): Promise<string | null> {
  return PLAYER_ID.test(text) && !await childOf(kv, text) ? text : null;
}

/** The player whom an id or an account's name stands for. A guest has only an id. */
export async function playerCalled(kv: Deno.Kv, typed: string): Promise<string | null> {
  const text = typed.trim();
  return await playerWithId(kv, text) ?? (await kv.get<string>(accounts.name(text))).value;
}

/** Accounts' names and, for guests, what the household list knows them by. */
export async function knownNames(kv: Deno.Kv, players: string[]): Promise<Map<string, string>> {
  const callers = await getAll<Caller>(kv, players.map(site.caller));
  const guests = callers.flatMap(({ key, value }): [string, string][] => {
    const name = value?.label || value?.names[0];
    return name ? [[String(key.at(-1)), name]] : [];
  });
  return new Map([...guests, ...await namesOf(kv, players)]);
}

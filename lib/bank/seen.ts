import type { Basics } from "@/lib/platform/basics.ts";
import { DAY } from "@/lib/platform/clock.ts";
import { CONFLICT, getAll, retrying } from "@/lib/platform/kv.ts";
import { runs } from "@/lib/platform/list.ts";
import { hash32 } from "@/lib/text/hash.ts";
import { keys } from "./store.ts";
import { History, recordForAll } from "./windows/history.ts";

/** A player's history is one value, so reading it costs the same however long they have played. */
const MOST_REMEMBERED = 15_000;
/** In a hall, almost everything has been seen by somebody; the first few speak for the room. */
const MOST_PLAYERS = 20;
/** Ten full histories are within what KV takes in one commit. */
const HISTORIES_PER_COMMIT = 10;
/** A history that has not grown for this long belongs to a guest who is not coming back. */
const KEPT_MS = 730 * DAY;
/** A fact met in solo play counts as if a room had shown it a hundred questions ago. */
const MET_ALONE = 1 / 100;

/** The name under which the question bank's history is kept; each party deck has its own. */
export const BANK_DECK = "bank";

/** How lately anyone present met a fact: 0 for never, up to 1 for just now. */
export type Recency = (fact: string) => number;

export async function loadRecency(kv: Deno.Kv, deck: string, players: string[]): Promise<Recency> {
  const first = players.slice(0, MOST_PLAYERS);
  const wanted = first.map((player) => keys.seen(player, deck));
  const recency = new Map<number, number>();
  for (const { value } of await getAll<Uint32Array>(kv, wanted)) {
    value?.forEach((hash, index) => {
      const lately = 1 / (value.length - index);
      recency.set(hash, Math.max(lately, recency.get(hash) ?? 0));
    });
  }
  const histories = deck === BANK_DECK
    ? await Promise.all(first.map((player) => History.load(kv, player)))
    : [];
  return (fact) => {
    const hash = hash32(fact);
    return recency.get(hash) ?? (histories.some((one) => one.shownAt(hash) > 0) ? MET_ALONE : 0);
  };
}

export async function recordSeen(
  kv: Deno.Kv,
  deck: string,
  players: string[],
  facts: string[],
): Promise<void> {
  const fresh = new Set(facts.map((fact) => hash32(fact)));
  const wanted = [...new Set(players)].slice(0, MOST_PLAYERS).map((one) => keys.seen(one, deck));
  await Promise.all(
    runs(wanted, HISTORIES_PER_COMMIT).map((run) =>
      retrying(async () => {
        const commit = kv.atomic();
        for (const stored of await getAll<Uint32Array>(kv, run)) {
          const older = [...stored.value ?? []].filter((hash) => !fresh.has(hash));
          const seen = Uint32Array.from([...older, ...fresh].slice(-MOST_REMEMBERED));
          commit.check(stored).set(stored.key, seen, { expireIn: KEPT_MS });
        }
        return (await commit.commit()).ok || CONFLICT;
      })
    ),
  );
}

/** For a room that has shown bank questions: rooms avoid them, and solo play waits 30 days. */
export async function recordShown(
  { kv, clock }: Pick<Basics, "kv" | "clock">,
  players: string[],
  facts: string[],
): Promise<void> {
  const first = [...new Set(players)].slice(0, MOST_PLAYERS);
  await Promise.all([
    recordSeen(kv, BANK_DECK, first, facts),
    ...facts.map((fact) => recordForAll(kv, first, hash32(fact), clock.now())),
  ]);
}

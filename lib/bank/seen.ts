import type { Basics } from "@/lib/platform/basics.ts";
import { DAY } from "@/lib/platform/clock.ts";
import { CONFLICT, getAll, retrying } from "@/lib/platform/kv.ts";
import { at, runs } from "@/lib/platform/list.ts";
import { hash32 } from "@/lib/text/hash.ts";
import { keys } from "./store.ts";
import { History, recordForAll } from "./windows/history.ts";

/** A player's history is two values, so reading it costs the same however long they have played. */
const MOST_REMEMBERED = 15_000;
/** The short one is folded into the long one at this length. */
const MOST_LATELY = 100;
/**
 * The first few speak for a room. Each one costs reads and writes at every question, which the
 * room's commands wait for, and in a hall almost everything has been seen by somebody anyway.
 */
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

/** Oldest first. A fact that is in both takes its later place. */
function joined(earlier: Uint32Array | null, later: Iterable<number>): Uint32Array {
  const fresh = new Set(later);
  const older = earlier?.filter((hash) => !fresh.has(hash)) ?? [];
  const all = new Uint32Array(older.length + fresh.size);
  all.set(older);
  all.set([...fresh], older.length);
  return all.slice(-MOST_REMEMBERED);
}

export async function loadRecency(kv: Deno.Kv, deck: string, players: string[]): Promise<Recency> {
  const first = players.slice(0, MOST_PLAYERS);
  const wanted = first.flatMap((one) => [keys.seen(one, deck), keys.seenLately(one, deck)]);
  const recency = new Map<number, number>();
  for (const [long, short] of runs(await getAll<Uint32Array>(kv, wanted), 2)) {
    joined(long?.value ?? null, short?.value ?? []).forEach((hash, index, { length }) => {
      recency.set(hash, Math.max(1 / (length - index), recency.get(hash) ?? 0));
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
  const fresh = facts.map((fact) => hash32(fact));
  await Promise.all(
    runs([...new Set(players)].slice(0, MOST_PLAYERS), HISTORIES_PER_COMMIT).map((run) =>
      retrying(async () => {
        const commit = kv.atomic();
        const entries = await getAll<Uint32Array>(kv, run.map((one) => keys.seenLately(one, deck)));
        for (const [index, short] of entries.entries()) {
          let lately = joined(short.value, fresh);
          if (lately.length >= MOST_LATELY) {
            const long = await kv.get<Uint32Array>(keys.seen(at(run, index), deck));
            commit.check(long).set(long.key, joined(long.value, lately), { expireIn: KEPT_MS });
            lately = new Uint32Array();
          }
          commit.check(short).set(short.key, lately, { expireIn: KEPT_MS });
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

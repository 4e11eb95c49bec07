import type { Lang } from "@/lib/i18n/lang.ts";
import { range } from "@/lib/platform/list.ts";
import type { Card, Duel, Match } from "./duel.ts";
import { ROUNDS } from "./numbers.ts";
import { NEW_WALLET, type Wallet } from "./wallet.ts";

export const keys = {
  /** A `Duel`. */
  duel: (id: string): Deno.KvKey => ["duel", id],
  /** The `Card`s of one round. */
  cards: (id: string, round: number): Deno.KvKey => ["duel", id, round],
  /** Under this, soonest first: `[…, deadline, id]` for every unfinished duel. */
  due: (): Deno.KvKey => ["duel_due"],
  /** Under this, as `[…, cups, id]`: a `Ticket` for each duel that waits for a stranger. */
  queue: (lang: Lang): Deno.KvKey => ["duel_queue", lang],
  /** Rewritten with each new ticket, so that two who find the queue empty do not both wait. */
  queueVersion: (lang: Lang): Deno.KvKey => ["duel_queue_version", lang],
  /** A `KvU64`: how many players picked one wording of a question. */
  picks: ({ prompt, version }: Card, wording: number): Deno.KvKey => [
    "duel_picks",
    prompt.id,
    version,
    wording,
  ],
  /** A `Wallet`. */
  wallet: (player: string): Deno.KvKey => ["duel_wallet", player],
  /** Under this, as `[…, endedAt, id]`: the result of each of a player's finished duels. */
  finished: (player: string): Deno.KvKey => ["duels_finished", player],
  /** Under this, by id: the rematches that wait for a player. */
  challenges: (player: string): Deno.KvKey => ["duel_challenge", player],
  /** Under this, by a form's token or a merged search's id: the duel that it led to. */
  requests: (player: string): Deno.KvKey => ["duel_request", player],
};

export interface Ticket {
  id: string;
  player: string;
  cups: number;
  since: number;
}

export function ownedBy(player: string): Deno.KvKey[] {
  return [keys.wallet, keys.finished, keys.challenges, keys.requests].map((key) => key(player));
}

export interface Stored extends Match {
  versionstamp: string;
}

export async function loadMatch(kv: Deno.Kv, id: string): Promise<Stored | null> {
  const [head, ...rounds] = await kv.getMany<[Duel, ...Card[][]]>([
    keys.duel(id),
    ...range(ROUNDS).map((round) => keys.cards(id, round)),
  ]);
  if (head.versionstamp === null) return null;
  const cards = rounds.flatMap(({ value }) => value ?? []);
  return { duel: head.value, cards, versionstamp: head.versionstamp };
}

export async function walletOf(kv: Deno.Kv, player: string): Promise<Wallet> {
  return (await kv.get<Wallet>(keys.wallet(player))).value ?? NEW_WALLET;
}

/** The ids at the end of the keys under a prefix, last key first. */
export function idsUnder(kv: Deno.Kv, prefix: Deno.KvKey, limit?: number): Promise<string[]> {
  const entries = kv.list({ prefix }, { reverse: true, limit });
  return Array.fromAsync(entries, ({ key }) => String(key.at(-1)));
}

/** How many players picked each option, in the order in which this card shows them. */
export async function picksOf(kv: Deno.Kv, card: Card): Promise<number[]> {
  const counts = await kv.getMany<Deno.KvU64[]>(card.order.map((one) => keys.picks(card, one)));
  return counts.map(({ value }) => Number(value?.value ?? 0));
}

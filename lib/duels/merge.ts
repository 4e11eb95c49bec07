// Pairs searches that began too far apart in cups, once waiting has brought them within reach.
import type { BankServices } from "@/lib/bank/bank.ts";
import { LANGS } from "@/lib/i18n/lang.ts";
import { Refusal } from "@/lib/i18n/refusal.ts";
import { DAY } from "@/lib/platform/clock.ts";
import { isWaitingForRival } from "./duel.ts";
import { changeDuel } from "./engine.ts";
import { nearest } from "./matchmaking.ts";
import { MERGE_AFTER_MS } from "./numbers.ts";
import { pointersTo } from "./save.ts";
import { keys, loadMatch, type Ticket } from "./store.ts";
import { seatRival, settle } from "./turns.ts";
import type { Wallet } from "./wallet.ts";

/** Moves a search's player, with their energy and the round that they began, into an older one. */
async function merge(services: BankServices, older: Ticket, newer: Ticket): Promise<boolean> {
  const { kv } = services;
  const { id, player } = newer;
  const merged = await changeDuel(services, older.id, null, async (match, commit, now) => {
    const [own, wallet] = await Promise.all([
      loadMatch(kv, id),
      kv.get<Wallet>(keys.wallet(player)),
    ]);
    if (!own || !wallet.value || !isWaitingForRival(match.duel)) return match;
    const duel = settle(own.duel, now);
    if (!isWaitingForRival(duel) || duel.step.phase === "question") return match;

    const open = wallet.value.open.map((one) => one === id ? older.id : one);
    commit.check(wallet, { key: keys.duel(id), versionstamp: own.versionstamp })
      .set(wallet.key, { ...wallet.value, open })
      .set([...keys.requests(player), id], older.id, { expireIn: DAY })
      .delete(keys.duel(id)).delete(keys.cards(id, 0));
    for (const [key] of pointersTo(own.duel)) commit.delete(key);
    const { seats: [seat], rounds: [category] } = duel;
    const carried = category && { category, cards: own.cards, answers: seat.answers };
    return { ...match, duel: { ...seatRival(match.duel, seat, now), carried } };
  });
  return !(merged instanceof Refusal) && !isWaitingForRival(merged.duel);
}

export async function mergeSearches(services: BankServices): Promise<void> {
  const { kv, clock, log } = services;
  for (const lang of LANGS) {
    const now = clock.now();
    const queue = kv.list<Ticket>({ prefix: keys.queue(lang) });
    const tickets = await Array.fromAsync(queue, ({ value }) => value);
    const waiting = new Set<Ticket>();
    for (const ticket of tickets.sort((a, b) => a.since - b.since)) {
      // Its player may still be in their first round.
      if (now - ticket.since < MERGE_AFTER_MS) break;
      const others = [...waiting].filter(({ player }) => player !== ticket.player);
      const older = nearest(others, ticket.cups, now);
      const isTaken = older && await merge(services, older, ticket)
        .catch((error) => log.error("searches_not_merged", error));
      if (isTaken) waiting.delete(older);
      else waiting.add(ticket);
    }
  }
}

/** Where a player's search went, if it was merged into another in the last day. */
export async function mergedInto(kv: Deno.Kv, player: string, id: string): Promise<string | null> {
  return (await kv.get<string>([...keys.requests(player), id])).value;
}

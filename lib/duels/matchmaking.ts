import type { BankServices } from "@/lib/bank/bank.ts";
import type { Lang } from "@/lib/i18n/lang.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { balanceOf } from "@/lib/ledger/ledger.ts";
import { MINUTE } from "@/lib/platform/clock.ts";
import { CONFLICT, getAll, retrying } from "@/lib/platform/kv.ts";
import { memoByObject } from "@/lib/platform/memo.ts";
import { type Duel, isWaitingForRival } from "./duel.ts";
import { alreadyEntered, type Entrant } from "./entry.ts";
import { NEAR_CUPS, REACH_PER_MINUTE } from "./numbers.ts";
import { create, takeSeat } from "./start.ts";
import { keys, type Ticket, walletOf } from "./store.ts";

/** How many tickets a search reads above a player's cups, and how many below. */
const TICKETS_READ = 16;

/** The nearest in cups of those within reach; between equals, whoever has waited longest. */
export function nearest(tickets: Ticket[], cups: number, now: number): Ticket | undefined {
  const gap = (ticket: Ticket): number => Math.abs(ticket.cups - cups);
  return tickets
    .filter((one) => gap(one) <= NEAR_CUPS + REACH_PER_MINUTE * (now - one.since) / MINUTE)
    .sort((a, b) => gap(a) - gap(b) || a.since - b.since)[0];
}

async function ticketsAround(kv: Deno.Kv, lang: Lang, cups: number): Promise<Ticket[]> {
  const prefix = keys.queue(lang);
  const lists = [
    kv.list<Ticket>({ prefix, start: [...prefix, cups] }, { limit: TICKETS_READ }),
    kv.list<Ticket>({ prefix, end: [...prefix, cups] }, { limit: TICKETS_READ, reverse: true }),
  ];
  return (await Promise.all(lists.map((list) => Array.fromAsync(list, ({ value }) => value))))
    .flat();
}

/** A player has one search at a time in a language. */
async function ownSearch(
  { kv, clock }: BankServices,
  { player, lang }: Entrant,
): Promise<string | undefined> {
  const { open } = await walletOf(kv, player);
  return (await getAll<Duel>(kv, open.map(keys.duel))).find(({ value: duel }) =>
    duel?.kind === "ranked" && isWaitingForRival(duel) && duel.seats[0].lang === lang &&
    duel.endsAt >= clock.now()
  )?.value?.id;
}

function search(services: BankServices, entrant: Entrant): Promise<string | Refusal> {
  const { kv, clock } = services;
  const { player, lang } = entrant;
  const gone = refuse("invitation_taken");
  return retrying<string | Refusal>(async () => {
    const version = await kv.get(keys.queueVersion(lang));
    const [repeat, own, cups] = await Promise.all([
      alreadyEntered(kv, entrant),
      ownSearch(services, entrant),
      balanceOf(kv, player, "cups"),
    ]);
    if (repeat) return repeat;
    const tickets = (await ticketsAround(kv, lang, cups)).filter((one) => one.player !== player);
    const ticket = nearest(tickets, cups, clock.now());
    if (ticket) {
      const whyNot = async (duel: Duel): Promise<Refusal | null> =>
        isWaitingForRival(duel) && !await alreadyEntered(kv, entrant) ? null : gone;
      const joined = await takeSeat(services, entrant, ticket.id, whyNot);
      return joined === gone ? CONFLICT : joined;
    }
    const commit = kv.atomic().check(version).set(version.key, true);
    return own ?? create(services, commit, entrant, { kind: "ranked", cups });
  });
}

const linesOf = memoByObject((_: Deno.Kv) => new Map<Lang, Promise<unknown>>());

/**
 * Joins the nearest waiting duel, or opens one that waits. Commits keep it right across processes;
 * within one, searches stand in line so that a crowd does not fight over the same ticket.
 */
export function findRival(services: BankServices, entrant: Entrant): Promise<string | Refusal> {
  const lines = linesOf(services.kv);
  const found = (lines.get(entrant.lang) ?? Promise.resolve()).then(() =>
    search(services, entrant)
  );
  lines.set(entrant.lang, found.catch(() => undefined));
  return found;
}

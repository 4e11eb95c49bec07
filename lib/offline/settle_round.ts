import { z } from "zod";
import { planResult } from "@/lib/board/history.ts";
import { POINTS_PER_RIGHT_CARD } from "@/lib/board/pay.ts";
import { ownedHelps } from "@/lib/board/shop.ts";
import { actionSchema } from "@/lib/games/board/action.ts";
import { HELP_NAMES } from "@/lib/games/board/numbers.ts";
import { resultOf } from "@/lib/games/board/result.ts";
import { settingsSchema } from "@/lib/games/board/settings.ts";
import { stockFrom } from "@/lib/games/board/stock.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { planPosting } from "@/lib/ledger/ledger.ts";
import type { Basics } from "@/lib/platform/basics.ts";
import { at } from "@/lib/platform/list.ts";
import { fingerprint } from "@/lib/platform/secret.ts";
import type { Kind } from "@/lib/sync/apply.ts";
import {
  cardPlaces,
  MOST_EXTRAS,
  MOST_MOVES,
  MOST_PACKS,
  replayRound,
  type RoundLog,
} from "./round.ts";
import { findTickets, planShown, planTicket } from "./tickets.ts";

/** Bounds the history that one download can write. */
const MOST_ROUNDS_PER_TICKET = 100;

const index = z.int().min(0);

export const roundLogSchema = z.object({
  plan: z.object({
    seed: z.int32(),
    settings: settingsSchema,
    stock: z.partialRecord(z.enum(HELP_NAMES), index),
    tickets: z.array(z.string().max(40)).max(MOST_PACKS)
      .refine((ids) => new Set(ids).size === ids.length),
    columns: z.array(index).max(MOST_PACKS),
    extras: z.array(z.tuple([index, index])).max(MOST_EXTRAS),
  }),
  moves: z.array(z.tuple([index, actionSchema.nullable()])).max(MOST_MOVES),
});

/**
 * Replays a finished round into the host's history. Each downloaded card pays its shop point once,
 * however often it is played or sent.
 */
export const settleRound: Kind<Basics, RoundLog> = async ({ services, player }, log, commit) => {
  const { kv, clock } = services;
  const now = clock.now();

  const { plan } = log;
  const entries = await findTickets(kv, { player, kind: "category", now }, plan.tickets);
  const played = entries?.slice(0, plan.columns.length) ?? [];
  if (!entries || played.some(({ value }) => value.rounds >= MOST_ROUNDS_PER_TICKET)) {
    return refuse("download_expired");
  }
  const owned = stockFrom(await ownedHelps(kv, player), []);
  const isOwned = HELP_NAMES.every((help) => (plan.stock[help] ?? 0) <= (owned[help] ?? 0));
  const replayed = replayRound(log, entries.map(({ value }) => value));
  if (!isOwned || replayed instanceof Refusal || replayed.state.phase !== "finished") {
    return refuse("bad_offline_play");
  }

  const { state, opened } = replayed;
  const unpaid = cardPlaces(plan).filter(([pack, prompt], card) =>
    typeof state.outcomes[card]?.winner === "number" &&
    !at(played, pack).value.paid.includes(prompt)
  );
  for (const [pack, entry] of played.entries()) {
    const { value } = entry;
    const paid = [...value.paid, ...unpaid.filter(([of]) => of === pack).map(([, n]) => n)];
    planTicket(commit.check(entry), entry.key, { ...value, paid, rounds: value.rounds + 1 }, now);
  }
  const points = unpaid.length * POINTS_PER_RIGHT_CARD;
  const [first] = unpaid;
  if (first) {
    // No card is paid twice, so the first names the payment.
    const event = `offline:${at(plan.tickets, first[0])}:${first[1]}`;
    const posting = await planPosting(services, { player, event, changes: { shop: points } });
    if (typeof posting !== "string") posting.apply(commit);
  }
  const id = fingerprint(`${player} ${plan.seed} ${plan.tickets}`);
  await planResult(services, commit, { host: player, id }, resultOf(state));
  await planShown(kv, commit, { player, now }, opened);
  return { points };
};

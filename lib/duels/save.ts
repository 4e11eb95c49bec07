// Turns one change of a duel into one commit: the duel, its indexes, wallets, rewards and notices.
import type { BankServices } from "@/lib/bank/bank.ts";
import { balanceOf, planPosting } from "@/lib/ledger/ledger.ts";
import { DAY } from "@/lib/platform/clock.ts";
import { dayOf } from "@/lib/platform/days.ts";
import { runs } from "@/lib/platform/list.ts";
import { countIn } from "@/lib/site/counts.ts";
import {
  type Duel,
  type Ending,
  isWaitingForRival,
  type Match,
  type Reward,
  scoreOf,
  type Side,
  SIDES,
} from "./duel.ts";
import { announce } from "./notices.ts";
import { FINISHED_KEPT_MS, QUESTIONS_PER_ROUND } from "./numbers.ts";
import { rewardFor } from "./rewards.ts";
import { keys, type Stored, type Ticket } from "./store.ts";
import { deadlineOf } from "./turns.ts";
import { NEW_WALLET, refundEnergy, tallyOn, type Wallet } from "./wallet.ts";

/** How much longer a finished duel is stored. */
export function keptFor(ending: Ending, now: number): number {
  return Math.max(1, ending.at + FINISHED_KEPT_MS - now);
}

/** The keys that point at a duel while it is open, with their values. */
export function pointersTo(duel: Duel): [Deno.KvKey, unknown][] {
  const { id, cups, invited, createdAt: since, seats: [{ player, lang }] } = duel;
  const deadline = deadlineOf(duel);
  const pointers: [Deno.KvKey, unknown][] = [];
  if (deadline !== null) pointers.push([[...keys.due(), deadline, id], true]);
  if (invited) pointers.push([[...keys.challenges(invited.player), id], true]);
  if (duel.kind === "ranked" && isWaitingForRival(duel) && player) {
    pointers.push([[...keys.queue(lang), cups, id], { id, player, cups, since } satisfies Ticket]);
  }
  return pointers;
}

/** Closes a duel in one player's wallet, and pays them. `undefined` if another commit came first. */
async function payOut(
  services: BankServices,
  commit: Deno.AtomicOperation,
  duel: Duel,
  ending: Ending,
  side: Side,
): Promise<Reward | null | undefined> {
  const { kv, settings } = services;
  const player = duel.seats[side]?.player;
  if (!player) return null;
  const stored = await kv.get<Wallet>(keys.wallet(player));
  const before = stored.value ?? NEW_WALLET;
  const wallet = { ...before, open: before.open.filter((id) => id !== duel.id) };
  const result = { kind: duel.kind, side, scores: duel.seats.map((one) => scoreOf(one.answers)) };
  // It outlasts the duel, since deleting a player finds their duels by it.
  commit.check(stored).set([...keys.finished(player), ending.at, duel.id], result, {
    expireIn: FINISHED_KEPT_MS + DAY,
  });
  if (ending.reason === "void") {
    const isUnplayed = duel.kind === "ranked" && duel.rounds.length === 0;
    commit.set(stored.key, isUnplayed ? refundEnergy(wallet) : wallet);
    return null;
  }
  const { reward, tally } = rewardFor(duel, ending, side, {
    tally: tallyOn(wallet, dayOf(ending.at, settings)),
    cups: await balanceOf(kv, player, "cups"),
  });
  const changes = { coins: reward.coins, cups: reward.cups };
  const plan = await planPosting(services, { player, event: `duel:${duel.id}`, changes });
  if (typeof plan === "string") return undefined;
  plan.apply(commit.set(stored.key, { ...wallet, tally }));
  return reward;
}

interface Saving {
  before: Stored | null;
  after: Match;
  /** Who caused it, and so needs no notice of it. `null` for time. */
  actor: string | null;
  /** Changes what is written, once the rewards are worked out. */
  redact?(duel: Duel): Duel;
}

/** Adds a change to a commit and sends it. `null` when another commit came first. */
export async function save(
  services: BankServices,
  commit: Deno.AtomicOperation,
  { before, after: { duel: changed, cards }, actor, redact = (duel) => duel }: Saving,
): Promise<Stored | null> {
  const now = services.clock.now();
  const { id, ending } = changed;
  const isEnding = ending !== null && !before?.duel.ending;
  const rewards: (Reward | null)[] = [];
  for (const side of isEnding ? SIDES : []) {
    const reward = await payOut(services, commit, changed, ending as Ending, side);
    if (reward === undefined) return null;
    rewards.push(reward);
  }
  const duel = redact(isEnding ? { ...changed, ending: { ...ending, rewards } } : changed);
  const kept = ending ? { expireIn: keptFor(ending, now) } : {};

  commit.check({ key: keys.duel(id), versionstamp: before?.versionstamp ?? null })
    .set(keys.duel(id), duel, kept);
  runs(cards, QUESTIONS_PER_ROUND).forEach((dealt, round) => {
    const isNew = round >= (before?.duel.rounds.length ?? 0);
    if (isNew || isEnding) commit.set(keys.cards(id, round), dealt, kept);
  });
  for (const [key] of before ? pointersTo(before.duel) : []) commit.delete(key);
  for (const [key, value] of pointersTo(duel)) commit.set(key, value);
  if (!before) countIn(commit, services, "started:duels");
  if (isEnding && ending.reason !== "void") countIn(commit, services, "finished:duels");
  announce(commit, before?.duel ?? null, duel, actor, now);
  const result = await commit.commit();
  return result.ok ? { duel, cards, versionstamp: result.versionstamp } : null;
}

// What a finished duel pays, under the rules against farming. Pure.
import { fingerprint } from "@/lib/platform/secret.ts";
import { type Duel, type Ending, type Reward, scoreOf, seatAt, type Side } from "./duel.ts";
import {
  CASUAL_COINS_PER_DAY,
  CUP_DUELS_PER_PAIR_PER_DAY,
  FIRST_PAYING_ROUND,
  PERFECT_COINS,
  PRIZES,
  QUESTIONS,
} from "./numbers.ts";
import type { Tally } from "./wallet.ts";

export type Outcome = keyof typeof PRIZES;

export function outcomeFor({ winner }: Ending, side: Side): Outcome {
  return winner === null ? "draw" : winner === side ? "win" : "loss";
}

/** Names two players without holding the id of either. */
export function pairOf({ seats }: Duel): string {
  return fingerprint(seats.map(({ player }) => player).sort().join(" "));
}

/** A side's reward and its day's tally after it. `cups` is what it holds now. */
export function rewardFor(
  duel: Duel,
  ending: Ending,
  side: Side,
  { tally, cups }: { tally: Tally; cups: number },
): { reward: Reward; tally: Tally } {
  const outcome = outcomeFor(ending, side);
  const pair = pairOf(duel);
  const met = tally.pairs[pair] ?? 0;
  const movesCups = duel.kind === "ranked" && met < CUP_DUELS_PER_PAIR_PER_DAY;
  const isEarly = outcome === "win" && ending.reason === "resigned" &&
    duel.rounds.length < FIRST_PAYING_ROUND;
  const walkedAway = outcome === "loss" && ending.reason !== "played";
  const isPerfect = scoreOf(seatAt(duel, side).answers) === QUESTIONS && !walkedAway;

  const prize = isEarly ? { coins: 0, cups: 0 } : PRIZES[outcome];
  const earned = walkedAway ? 0 : prize.coins + (isPerfect ? PERFECT_COINS : 0);
  const coins = movesCups ? earned : Math.min(earned, CASUAL_COINS_PER_DAY - tally.casualCoins);
  const limits: Reward["limits"] = [];
  if (isEarly) limits.push("early");
  if (duel.kind === "ranked" && !movesCups) limits.push("pair");
  if (coins < earned) limits.push("daily");
  return {
    reward: {
      coins,
      cups: movesCups ? Math.max(0, cups + prize.cups) - cups : 0,
      isPerfect,
      limits,
    },
    tally: movesCups
      ? { ...tally, pairs: { ...tally.pairs, [pair]: met + 1 } }
      : { ...tally, casualCoins: tally.casualCoins + coins },
  };
}

// A player's moves in a duel that they sit in.
import { z } from "zod";
import type { BankServices } from "@/lib/bank/bank.ts";
import { recordShown } from "@/lib/bank/seen.ts";
import { logAnswer } from "@/lib/fairplay/log.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { planPosting } from "@/lib/ledger/ledger.ts";
import { at } from "@/lib/platform/list.ts";
import { dealRound } from "./deal.ts";
import {
  type Asking,
  type Card,
  type Duel,
  type Match,
  questionIndex,
  seatAt,
  type Side,
  sideOf,
} from "./duel.ts";
import { changeDuel } from "./engine.ts";
import { type Help, HELP_PRICES, HELPS, QUESTIONS_PER_ROUND } from "./numbers.ts";
import { answer, applyHelp, askingAt, openCard, show } from "./question.ts";
import { keys, picksOf, type Stored } from "./store.ts";
import { askNext, concede, readOn, whyNotTurn } from "./turns.ts";

const count = z.string().regex(/^\d{1,2}$/).transform(Number);

/** `turn` is the index of the question that a form was drawn for. */
export const aimSchema = z.object({ turn: count });

/** What a player's form can say. It never holds a time or a score. */
export const moveSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("choose"), category: z.string().max(80) }),
  z.object({ type: z.literal("play") }),
  z.object({ type: z.literal("resign") }),
  aimSchema.extend({ type: z.literal("answer"), option: count }),
  aimSchema.extend({ type: z.literal("help"), help: z.enum(HELPS) }),
  aimSchema.extend({ type: z.literal("next") }),
]);

export type Move = z.infer<typeof moveSchema>;

interface Moment {
  services: BankServices;
  commit: Deno.AtomicOperation;
  match: Match;
  player: string;
  side: Side;
  now: number;
  /** Names a pick to count if the move is stored. */
  notePick(card: Card, wording: number): void;
}

async function choose({ services, match, side }: Moment, id: string): Promise<Match | Refusal> {
  const { duel } = match;
  const refusal = whyNotTurn(duel, side);
  if (refusal) return refusal;
  if (duel.step.phase !== "choose") {
    return duel.rounds.at(-1)?.id === id ? match : refuse("wrong_phase");
  }
  const category = duel.step.offer.find((one) => one.id === id);
  return category ? await dealRound(services, match, category) : refuse("bad_choice");
}

async function pick(moment: Moment, asking: Asking, option: number): Promise<Duel | Refusal> {
  const { services, commit, match, player, now } = moment;
  const duel = answer(match, asking, option, now);
  // A helped answer says little about the question, or about the player.
  if (duel instanceof Refusal || asking.helps.length > 0) return duel;
  const card = openCard(match);
  const wording = at(card.order, option);
  commit.sum(keys.picks(card, wording), 1n);
  moment.notePick(card, wording);
  if (duel.kind === "ranked") {
    const elapsedMs = Math.max(0, now - asking.shownAt - asking.delayMs);
    const logged = { mode: "duel", question: card.prompt.id, right: wording === 0, elapsedMs };
    await logAnswer(services, commit, { player, ...logged });
  }
  return duel;
}

async function buy(moment: Moment, asking: Asking, help: Help): Promise<Duel | Refusal> {
  const { services, commit, match, player } = moment;
  const picks = await picksOf(services.kv, openCard(match));
  const duel = applyHelp(match, asking, help, picks, services.random);
  if (duel instanceof Refusal) return duel;
  const price = HELP_PRICES[help];
  const event = `duel_help:${duel.id}:${questionIndex(duel)}:${help}`;
  const plan = await planPosting(services, { player, event, changes: { coins: -price } });
  if (plan === "insufficient") return refuse("not_enough_coins", { price });
  if (plan === "repeated") return refuse("help_used");
  plan.apply(commit);
  return duel;
}

async function duelAfter(
  moment: Moment,
  move: Exclude<Move, { type: "choose" }>,
): Promise<Duel | Refusal> {
  const { match: { duel }, side, now } = moment;
  if (move.type === "play") return whyNotTurn(duel, side) ?? askNext(duel, now);
  if (move.type === "resign") {
    return duel.ending ? refuse("duel_over") : concede(duel, side, "resigned", now);
  }
  if (move.type === "next") {
    const { isReading, answers } = seatAt(duel, side);
    return isReading && move.turn === answers.length - 1 ? readOn(duel, side, now) : duel;
  }
  const asking = askingAt(duel, side, move.turn);
  if (asking instanceof Refusal) return asking;
  return await (move.type === "help"
    ? buy(moment, asking, move.help)
    : pick(moment, asking, move.option));
}

export async function makeMove(
  services: BankServices,
  id: string,
  player: string,
  move: Move,
): Promise<Stored | Refusal> {
  const picks: [Card, number][] = [];
  const notePick = (card: Card, wording: number): void => void picks.push([card, wording]);
  const moved = await changeDuel(services, id, player, async (match, commit, now) => {
    picks.length = 0;
    const side = sideOf(match.duel, player);
    if (side === null) return refuse("no_duel");
    const moment = { services, commit, match, player, side, now, notePick };
    if (move.type === "choose") return choose(moment, move.category);
    const duel = await duelAfter(moment, move);
    return duel instanceof Refusal ? duel : { ...match, duel };
  });
  if (moved instanceof Refusal) return moved;
  for (const [{ prompt }, wording] of picks) services.answers.note(prompt, wording);
  return moved;
}

/** The duel as a player opens it. A question that they asked for is shown, and its clock starts. */
export async function lookAt(
  services: BankServices,
  id: string,
  player: string,
): Promise<Stored | Refusal> {
  let facts: string[] = [];
  const looked = await changeDuel(services, id, player, (match, _, now) => {
    const side = sideOf(match.duel, player);
    const duel = side === null ? match.duel : show(match.duel, side, now);
    const index = questionIndex(duel);
    const opensRound = duel !== match.duel && index % QUESTIONS_PER_ROUND === 0;
    facts = opensRound ? match.cards.slice(index).map(({ prompt }) => prompt.fact) : [];
    return { ...match, duel };
  });
  if (facts.length > 0) await recordShown(services, [player], facts);
  return looked;
}

import type { BankServices } from "@/lib/bank/bank.ts";
import { wordingFor } from "@/lib/bank/prompt.ts";
import { BANK_DECK, loadRecency, recordSeen } from "@/lib/bank/seen.ts";
import { suitsAnyone } from "@/lib/bank/shelf.ts";
import { CHILD_SUBJECTS, type ChildBand } from "@/lib/bank/taxonomy.ts";
import { contest } from "@/lib/games/contest/contest.ts";
import { type ContestSettings, type ContestState, handOf } from "@/lib/games/contest/state.ts";
import type { AnyGame, Needs } from "@/lib/games/game.ts";
import { mixed } from "@/lib/games/steps/options.ts";
import type { Step } from "@/lib/games/steps/step.ts";
import type { Lang } from "@/lib/i18n/lang.ts";
import { dealMixed } from "@/lib/kids/deal.ts";
import { GAMES_OF, makePuzzle } from "@/lib/kids/puzzles/games.ts";
import { ROUNDS } from "@/lib/kids/puzzles/maker.ts";
import { recordMet, trailsOf } from "@/lib/kids/trail.ts";
import { at, range } from "@/lib/platform/list.ts";
import type { Random } from "@/lib/platform/random.ts";
import { drawCards } from "@/lib/quiz/cards.ts";
import type { Dealer, Playable } from "@/lib/rooms/dealer.ts";
import { recordResult } from "./table.ts";

export const CONTEST_GAME = "contest";
/** A step has no place for a map or a photograph, so more are drawn than will be kept. */
const SPARE_DRAWS = 2;

async function adultHand(
  { kv, bank, random }: BankServices,
  lang: Lang,
  players: string[],
  rounds: number,
): Promise<Step[]> {
  const shelves = (await bank.offered(lang)).filter(suitsAnyone);
  const recency = await loadRecency(kv, BANK_DECK, players);
  const source = { shelves, isChosen: false, lang, recency, players, taken: [] };
  const plain = drawCards(source, rounds * SPARE_DRAWS, random).map(({ prompt }) => prompt)
    .filter(({ media }) => !media.picture && !media.shape);
  const count = Math.min(rounds, plain.length);
  const prompts = range(count).map((n) => at(plain, Math.floor(n * plain.length / count)));
  await recordSeen(kv, BANK_DECK, players, prompts.map(({ fact }) => fact));
  return prompts.map((prompt) => {
    const { text, answer, wrong, explanation } = wordingFor(prompt, lang);
    const options = mixed({ text: answer }, wrong.map((text) => ({ text })), random);
    return { lang, text, explanation, ...options };
  });
}

/** Puzzles are made by rule, so they can fill any hand that the bank leaves short. */
function filled(hand: Step[], band: ChildBand, lang: Lang, rounds: number, random: Random): Step[] {
  const puzzles = random.shuffle(GAMES_OF[band].filter((game) => game !== "pairs"));
  return range(rounds).map((n) =>
    hand[n] ??
      makePuzzle(at(puzzles, n % puzzles.length), { band, lang }, random.int(ROUNDS), random)
  );
}

async function handFor(
  services: BankServices,
  { audience, lang, approvedOnly }: Needs,
  players: string[],
  rounds: number,
): Promise<Step[]> {
  const { kv, random } = services;
  if (audience === "adult") {
    const hand = await adultHand(services, lang, players, rounds);
    return filled(hand, "juniors", lang, rounds, random);
  }
  const trails = await trailsOf(kv, { id: at(players, 0), band: audience }, CHILD_SUBJECTS);
  const cards = await dealMixed(services, { band: audience, lang, approvedOnly }, trails, rounds);
  const met = cards.flatMap(({ source }) => source ?? []);
  for (const id of players) await recordMet(kv, { id, band: audience }, met);
  return filled(cards, audience, lang, rounds, random);
}

const dealer: Dealer<ContestState, ContestSettings> = {
  async deal(services, { circle, settings: { rounds } }) {
    const members = (circle?.seats ?? []).flatMap(({ playerId, needs, gone, watching }) =>
      needs && !gone && !watching ? [{ playerId, needs }] : []
    );
    const hands: ContestState["deck"] = {};
    for (const [hand, sharers] of Map.groupBy(members, ({ needs }) => handOf(needs))) {
      const players = sharers.map(({ playerId }) => playerId);
      hands[hand] = await handFor(services, at(sharers, 0).needs, players, rounds);
    }
    return hands;
  },

  async follow({ kv }, { circle, state, playId }) {
    for (const standing of contest.standings(state) ?? []) {
      const member = circle?.seats.find(({ player }) => player === standing.player)?.playerId;
      if (!circle || !member) continue;
      await recordResult(kv, { family: circle.id, member, play: playId }, standing);
    }
  },
};

/** Adds the contest to the games that rooms can play. No menu offers it. */
export function withContest(games: ReadonlyMap<string, Playable>): ReadonlyMap<string, Playable> {
  const playable = { rules: contest as unknown as AnyGame, dealer: dealer as Playable["dealer"] };
  return new Map([...games, [CONTEST_GAME, playable]]);
}

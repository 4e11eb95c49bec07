// Categories to choose from, a round's questions, and the bot's turn.
import type { BankServices } from "@/lib/bank/bank.ts";
import { type CategoryFace, faceOf } from "@/lib/bank/category.ts";
import { langsWithOptions, promptWithOptions } from "@/lib/bank/options.ts";
import { Picker } from "@/lib/bank/picker.ts";
import type { Question } from "@/lib/bank/question.ts";
import { BANK_DECK, loadRecency } from "@/lib/bank/seen.ts";
import { type Shelf, suitsAnyone } from "@/lib/bank/shelf.ts";
import { DIFFICULTIES, type Difficulty, type Group } from "@/lib/bank/taxonomy.ts";
import type { Lang } from "@/lib/i18n/lang.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { range } from "@/lib/platform/list.ts";
import type { Random } from "@/lib/platform/random.ts";
import { OPTIONS } from "@/lib/solo/question.ts";
import { type Card, type Duel, isBot, type Match, seatAt } from "./duel.ts";
import { CATEGORIES_OFFERED, QUESTIONS_PER_ROUND } from "./numbers.ts";
import { botAnswer, openCard } from "./question.ts";
import { beginRound, playCarried, record } from "./turns.ts";

/** A longer question cannot be read and answered in the time. */
const LONGEST_TEXT = 140;
/** A round climbs through these. */
const LEVELS: readonly (readonly Difficulty[])[] = [
  ["very_easy", "easy_relative", "easy"],
  ["medium_easy", "medium_rel"],
  ["medium", "hard"],
];
/** One category of every offer is close to home. */
const HOME_GROUPS: Partial<Record<Lang, Group>> = { ar: "arab", fa: "iran" };

function suits({ duel: { seats }, cards }: Match, question: Question): boolean {
  const langs = langsWithOptions(question);
  // Until the second player is known, any author might turn out to be them.
  const mayBeOwn = question.author !== undefined &&
    (seats.length === 1 || seats.some(({ player }) => player === question.author));
  return question.audience === "adult" && !mayBeOwn &&
    seats.every(({ lang }) =>
      langs.includes(lang) && (question[lang]?.text.length ?? 0) <= LONGEST_TEXT
    ) && cards.every(({ prompt }) => prompt.fact !== question.fact);
}

function poolsOf(
  { duel }: Match,
  shelf: Shelf,
  levels: readonly Difficulty[] = DIFFICULTIES,
): (readonly Question[])[] {
  return levels.map((level) => shelf.pool(duel.seats[0].lang, level));
}

function fillsRound(match: Match, shelf: Shelf): boolean {
  const facts = new Set<string>();
  return poolsOf(match, shelf).some((pool) =>
    pool.some((one) => suits(match, one) && facts.add(one.fact).size >= QUESTIONS_PER_ROUND)
  );
}

/** Groups take turns whatever their size. A category that was played comes only as a last resort. */
async function drawOffer({ bank, random }: BankServices, match: Match): Promise<CategoryFace[]> {
  const { seats, rounds } = match.duel;
  // Sums and puzzles made by template need more time than a duel gives.
  const shelves = (await bank.shelves()).filter((shelf) =>
    suitsAnyone(shelf) && shelf.category.origin !== "procedural" &&
    seats.every(({ lang }) => shelf.count(lang) >= QUESTIONS_PER_ROUND)
  );
  const fresh = shelves.filter(({ category }) => rounds.every(({ id }) => id !== category.id));
  const isHome = (group: Group): number => Number(group === HOME_GROUPS[seats[0].lang]);
  const firsts = random.shuffle([...Map.groupBy(fresh, ({ category }) => category.group)])
    .sort(([a], [b]) => isHome(b) - isHome(a))
    .map(([, group]) => random.pick(group));
  const offer = new Set([...firsts, ...random.shuffle(fresh), ...shelves]).values()
    .filter((shelf) => fillsRound(match, shelf)).take(CATEGORIES_OFFERED).toArray();
  return random.shuffle(offer).map(({ category }) => faceOf(category));
}

function cardOf(question: Question, random: Random): Card {
  return {
    prompt: promptWithOptions(question),
    difficulty: question.difficulty,
    version: question.version ?? 1,
    order: random.shuffle(range(OPTIONS)),
  };
}

/** Deals a round. What neither player has seen comes first, even at another difficulty. */
export async function dealRound(
  { kv, bank, random, clock }: BankServices,
  match: Match,
  category: CategoryFace,
): Promise<Match | Refusal> {
  const players = match.duel.seats.flatMap(({ player }) => player ?? []);
  const [shelf, recency] = await Promise.all([
    bank.shelf(category.id),
    loadRecency(kv, BANK_DECK, players),
  ]);
  const picker = new Picker(random, recency);
  const fits = (question: Question): boolean => suits(match, question);
  const isUnseen = (question: Question): boolean => recency(question.fact) === 0 && fits(question);
  const questions = shelf
    ? LEVELS.flatMap((levels) => {
      const [level, all] = [poolsOf(match, shelf, levels), poolsOf(match, shelf)];
      return picker.pick(level, isUnseen) ?? picker.pick(all, isUnseen) ??
        picker.pick(level, fits) ?? picker.pick(all, fits) ?? [];
    })
    : [];
  if (questions.length < QUESTIONS_PER_ROUND) return refuse("category_dry");
  return beginRound(match, category, questions.map((one) => cardOf(one, random)), clock.now());
}

/** Does all that needs no player: draws an offer that is wanted, and plays the bot's turn. */
export async function carryOn(services: BankServices, match: Match): Promise<Match> {
  const { random, clock } = services;
  const { duel } = match;
  const { step } = duel;
  const onward = (next: Duel): Promise<Match> => carryOn(services, { ...match, duel: next });
  if (duel.ending) return match;
  if (step.phase === "choose" && duel.carried && duel.turn === 1) {
    const { isReading } = seatAt(duel, duel.turn);
    return isReading ? match : carryOn(services, playCarried(match, clock.now()));
  }
  if (step.phase === "choose" && step.offer.length === 0) {
    const offer = await drawOffer(services, match);
    if (offer.length === 0) throw new Error("no category has enough questions for a duel");
    return onward({ ...duel, step: { ...step, offer } });
  }
  if (!isBot(duel, duel.turn)) return match;
  if (step.phase !== "choose") {
    return onward(record(duel, botAnswer(openCard(match), random), clock.now()));
  }
  const dealt = await dealRound(services, match, random.pick(step.offer));
  if (dealt instanceof Refusal) throw new Error("an offered category could not be dealt");
  return carryOn(services, dealt);
}

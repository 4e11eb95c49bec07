import type { BankServices } from "@/lib/bank/bank.ts";
import type { Question } from "@/lib/bank/question.ts";
import { CHILD_SUBJECTS, type ChildBand, type ChildSubject } from "@/lib/bank/taxonomy.ts";
import { at, range } from "@/lib/platform/list.ts";
import type { Random } from "@/lib/platform/random.ts";
import type { Activity, Card, Choice } from "./activity.ts";
import type { Learner } from "./learner.ts";
import { galleryIn } from "./pictures.ts";
import { type GameId, makePuzzle } from "./puzzles/games.ts";
import { ROUNDS } from "./puzzles/maker.ts";
import { dealPairs } from "./puzzles/pairs.ts";
import { askable, type Asker, choose, isWordless, matchingStepOf, stepOf } from "./questions.ts";
import { heightsAt, TOP_LEVEL, type Trail, trailsOf } from "./trail.ts";

const ENOUGH_WORDLESS = 20;
const LESSON_LENGTH: Record<ChildBand, number> = { babys: 5, kids: 6, juniors: 8 };
export const CHALLENGE_LENGTH = 10;

type Dealt = Pick<Activity, "cards" | "pairs">;

/** With no voice, Babys keep to the questions that need no words, on a shelf that has enough. */
async function questionsFor(
  { bank }: Pick<BankServices, "bank">,
  asker: Asker,
  subject: ChildSubject,
  voiced: boolean,
): Promise<Question[]> {
  const questions = askable(await bank.childShelf(asker.band, subject), asker);
  if (asker.band !== "babys" || voiced) return questions;
  const wordless = questions.filter(isWordless);
  return wordless.length >= ENOUGH_WORDLESS ? wordless : questions;
}

function cardOf(
  question: Question,
  subject: ChildSubject,
  { band, lang }: Asker,
  voiced: boolean,
  random: Random,
): Card {
  const { id, fact } = question;
  return band === "babys" && !voiced && !isWordless(question)
    ? { ...matchingStepOf(question, lang, random), source: { subject, fact } }
    : { ...stepOf(question, lang, random), source: { subject, fact, id } };
}

/** Up to `length` questions, the subjects taking turns, each a little above its trail's level. */
export async function dealMixed(
  { bank, random }: Pick<BankServices, "bank" | "random">,
  asker: Asker,
  trails: Trail[],
  length: number,
): Promise<Card[]> {
  const shelves = await Promise.all(CHILD_SUBJECTS.map(async (subject, n) => ({
    subject,
    trail: at(trails, n),
    questions: await questionsFor({ bank }, asker, subject, false),
  })));
  const stocked = random.shuffle(shelves.filter(({ questions }) => questions.length > 0));
  const laps = Math.ceil(length / Math.max(1, stocked.length));
  return stocked.flatMap(({ subject, trail: { level, seen }, questions }) =>
    choose(questions, heightsAt(Math.min(TOP_LEVEL, level + 1), laps), seen, random)
      .map((question, lap) => ({ lap, card: cardOf(question, subject, asker, false, random) }))
  ).sort((a, b) => a.lap - b.lap).slice(0, length).map(({ card }) => card);
}

function dealGame(game: GameId, learner: Learner, random: Random): Dealt {
  const { band, lang } = learner;
  if (game === "pairs") {
    return { cards: [], pairs: dealPairs({ band, random, gallery: galleryIn(lang) }) };
  }
  return { cards: range(ROUNDS).map((round) => makePuzzle(game, learner, round, random)) };
}

/** No cards and no pairs when the bank has nothing that this child may be asked. */
export async function deal(
  services: BankServices,
  learner: Learner,
  choice: Choice,
): Promise<Dealt> {
  const { kv, random } = services;
  if (choice.kind === "game") return dealGame(choice.game, learner, random);
  if (choice.kind === "challenge") {
    const trails = await trailsOf(kv, learner, CHILD_SUBJECTS);
    return { cards: await dealMixed(services, learner, trails, CHALLENGE_LENGTH) };
  }
  const { subject, voiced } = choice;
  const { level, seen } = at(await trailsOf(kv, learner, [subject]), 0);
  const questions = await questionsFor(services, learner, subject, voiced);
  const chosen = choose(questions, heightsAt(level, LESSON_LENGTH[learner.band]), seen, random);
  return { cards: chosen.map((question) => cardOf(question, subject, learner, voiced, random)) };
}

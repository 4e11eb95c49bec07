// Chooses a child's questions from a shelf, and turns them into steps.
import { KIDS_PUZZLES } from "@/content/i18n/kids_puzzles.ts";
import { isApproved, type Question } from "@/lib/bank/question.ts";
import type { Shelf } from "@/lib/bank/shelf.ts";
import { DIFFICULTIES } from "@/lib/bank/taxonomy.ts";
import { mixed } from "@/lib/games/steps/options.ts";
import type { Item, Step } from "@/lib/games/steps/step.ts";
import type { Lang } from "@/lib/i18n/lang.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { at } from "@/lib/platform/list.ts";
import type { Random } from "@/lib/platform/random.ts";
import { hash32 } from "@/lib/text/hash.ts";
import type { Learner } from "./learner.ts";
import { galleryIn } from "./pictures.ts";

const LONGEST_ROW = 8;

export type Asker = Omit<Learner, "id">;

/** The questions that a child may be asked, easiest first. */
export function askable(shelf: Shelf, { band, lang, approvedOnly }: Asker): Question[] {
  return DIFFICULTIES.flatMap((difficulty) => shelf.pool(lang, difficulty)).filter((question) => {
    const options = 1 + (question[lang]?.wrong.length ?? 0);
    const isPictured = question.media?.pictures?.options?.length === options;
    return options > 1 && (band !== "babys" || isPictured) &&
      (!approvedOnly || isApproved(question));
  });
}

/**
 * A question for each of `heights`, which run from 0 (the shelf's easiest) to 1 (its hardest).
 * Nothing in `seen`, oldest first, comes while there is anything else; then the oldest does.
 */
export function choose(
  questions: Question[],
  heights: number[],
  seen: number[],
  random: Random,
): Question[] {
  const age = new Map(seen.map((hash, index) => [hash, index]));
  const rung = ({ difficulty }: Question): number => DIFFICULTIES.indexOf(difficulty);
  const chosen: Question[] = [];
  let left = random.shuffle(questions).map((question) => ({
    question,
    age: age.get(hash32(question.fact)) ?? -1,
  }));
  for (const height of heights) {
    if (left.length === 0) break;
    const wanted = rung(at(questions, Math.round(height * (questions.length - 1))));
    const cost = ({ question, age }: typeof left[number]): number => {
      // A template that fills a shelf must not fill a lesson too.
      const alike = chosen.filter(({ template }) => template && template === question.template);
      return 100 * (age + 1) + Math.abs(rung(question) - wanted) + 1.5 * alike.length;
    };
    const { question } = left.reduce((best, one) => cost(one) < cost(best) ? one : best);
    chosen.push(question);
    left = left.filter((one) => one.question.fact !== question.fact);
  }
  return chosen.sort((a, b) => rung(a) - rung(b));
}

function optionsOf(question: Question, lang: Lang): Item[] {
  const { answer = "", wrong = [] } = question[lang] ?? {};
  const arts = question.media?.pictures?.options;
  return [answer, ...wrong].map((text, n) => ({ text, art: arts?.[n] }));
}

export function stepOf(question: Question, lang: Lang, random: Random): Step {
  const { named } = galleryIn(lang);
  const { memorise, prompt } = question.media?.pictures ?? {};
  const options = optionsOf(question, lang);
  const columns = (size: number): number => size > LONGEST_ROW ? Math.ceil(size / 2) : size;
  return {
    lang,
    text: question[lang]?.text ?? "",
    study: memorise?.map(named),
    scene: prompt && { items: prompt.map(named), columns: columns(prompt.length) },
    ...mixed(at(options, 0), options.slice(1), random),
    explanation: question[lang]?.explanation,
  };
}

export function isWordless(question: Question): boolean {
  return question.media?.pictures?.wordless === true;
}

/** For a child who cannot read and hears no voice: its pictures, with one shown to be matched. */
export function matchingStepOf(question: Question, lang: Lang, random: Random): Step {
  const { named } = galleryIn(lang);
  const pictures = [...new Set(question.media?.pictures?.options)].map(named);
  return {
    lang,
    text: translator(KIDS_PUZZLES, { lang, latinDigits: true })("ask_match"),
    scene: { items: pictures.slice(0, 1), columns: 1 },
    ...mixed(at(pictures, 0), pictures.slice(1), random),
  };
}

import type { Trio } from "@/lib/i18n/lang.ts";
import { type Random, seededRandom } from "@/lib/platform/random.ts";
import { hash32 } from "@/lib/text/hash.ts";
import { type Draft, showsAnswer } from "../draft.ts";
import { same, type Values } from "../phrase.ts";
import { ask, type Template } from "../template.ts";
import type { Span } from "./integers.ts";

export interface Dice extends Pick<Random, "pick" | "shuffle"> {
  /** A whole number from `least` to `most`, both included. */
  between(least: number, most: number): number;
}

/** A number counts as an option only if it is whole and believable. */
export type Option = number | Trio;

export interface Instance {
  values: Values;
  answer: Option;
  /** Where the usual slips lead. */
  mistakes: Option[];
  /** The least and the most that anyone could believe; any positive number if not given. */
  believable?: Span;
}

/** A template that makes up its own numbers. */
export interface Puzzle extends Template {
  /** How many questions to make at each level, from 1 to 9. */
  quota: Record<number, number>;
  /** One instance that is as hard as `level`, or `null` if the dice fell badly. */
  make(dice: Dice, level: number): Instance | null;
  listsOptions?: true;
  /** No number but its own mistakes would do as a wrong option. */
  keepsMistakes?: true;
}

const TRIES_FOR_EACH = 200;

/** The setting that a puzzle has for one level of its quota. */
export function forLevel<T>(level: number, settings: Record<number, T>): T {
  const setting = settings[level];
  if (setting === undefined) throw new RangeError(`no setting for level ${level}`);
  return setting;
}

export function diceFor(seed: string): Dice {
  const { int, pick, shuffle } = seededRandom(hash32(seed));
  return { pick, shuffle, between: (least, most) => least + int(most - least + 1) };
}

function isUsable(option: Option, [least, most]: Span = [1, Infinity]): boolean {
  return typeof option !== "number" ||
    (Number.isInteger(option) && option >= least && option <= most);
}

/**
 * Three wrong numbers, with the answer as often the least or the greatest option as in between:
 * slips fall on both sides, so a guesser could otherwise rule out the ends. Where one side has
 * too few, its smallest slips are made twice or three times over.
 */
export function balanced(
  answer: number,
  { mistakes, believable }: Omit<Instance, "values" | "answer">,
  dice: Dice,
): Option[] {
  const slips = mistakes.flatMap((mistake) => typeof mistake === "number" ? mistake - answer : [])
    .filter(Number.isInteger);
  const bySize = slips.toSorted((a, b) => Math.abs(a) - Math.abs(b));
  const repeated = bySize.flatMap((slip) => [2 * slip, 3 * slip]);
  const wrong = [...new Set([...dice.shuffle(slips), ...repeated])].map((slip) => answer + slip)
    .filter((number) => isUsable(number, believable));
  const above = wrong.filter((number) => number > answer);
  const below = wrong.filter((number) => number < answer)
    .slice(0, Math.max(dice.between(0, 3), 3 - above.length));
  return [...below, ...above].slice(0, 3);
}

function trioOf(option: Option): Trio {
  return typeof option === "number" ? same(option) : option;
}

function draftOf(puzzle: Puzzle, level: number, dice: Dice): Draft | null {
  const instance = puzzle.make(dice, level);
  if (!instance || !isUsable(instance.answer, instance.believable)) return null;
  const { values } = instance;
  const answer = trioOf(instance.answer);
  const wrong = typeof instance.answer === "number" && !puzzle.keepsMistakes
    ? balanced(instance.answer, instance, dice)
    : instance.mistakes;
  const rivals = wrong.map(trioOf);
  if (new Set([answer, ...rivals].map((option) => option[1])).size < 4) return null;
  const key = Object.values(values).map((value) => typeof value === "object" ? value[1] : value)
    .join();
  const { listsOptions } = puzzle;
  const draft = ask(puzzle, { key, level, values, answer, rivals, listsOptions });
  return listsOptions || !showsAnswer(draft) ? draft : null;
}

/** A puzzle's questions, the same on every run. Throws if it cannot fill its quota. */
export function draftsOf(puzzle: Puzzle): Draft[] {
  const byText = new Map<string, Draft>();
  for (const [level, count] of Object.entries(puzzle.quota)) {
    const dice = diceFor(`${puzzle.id}:${level}`);
    const goal = byText.size + count;
    for (let tries = 0; byText.size < goal; tries++) {
      if (tries > count * TRIES_FOR_EACH) {
        throw new RangeError(`${puzzle.id} is ${goal - byText.size} short at level ${level}`);
      }
      const draft = draftOf(puzzle, Number(level), dice);
      if (draft && !byText.has(draft.text[1])) byText.set(draft.text[1], draft);
    }
  }
  return [...byText.values()];
}

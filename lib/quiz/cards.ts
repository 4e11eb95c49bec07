import { faceOf } from "@/lib/bank/category.ts";
import { langsWithOptions, WRONG_OPTIONS } from "@/lib/bank/options.ts";
import { Picker } from "@/lib/bank/picker.ts";
import { promptOf } from "@/lib/bank/prompt.ts";
import type { Question } from "@/lib/bank/question.ts";
import type { Recency } from "@/lib/bank/seen.ts";
import type { Shelf } from "@/lib/bank/shelf.ts";
import { CARD_VALUES, type CardValue, DIFFICULTIES_OF_VALUE } from "@/lib/bank/taxonomy.ts";
import { OPTION_COUNT } from "@/lib/games/quiz/numbers.ts";
import type { QuizCard } from "@/lib/games/quiz/state.ts";
import { type Lang, LANGS } from "@/lib/i18n/lang.ts";
import { at, range } from "@/lib/platform/list.ts";
import type { Random } from "@/lib/platform/random.ts";

/** A longer question cannot be read and answered in the time, so it comes only when chosen. */
const LONGEST_UNCHOSEN_TEXT = 140;

export interface Source {
  shelves: Shelf[];
  /** The host chose these shelves, so each has an equal share. Otherwise each subject has. */
  isChosen: boolean;
  lang: Lang;
  recency: Recency;
  /** Facts that the game already holds. */
  taken: string[];
  /** Those at the table, whose own questions are left out. */
  players?: string[];
}

interface Drawn {
  question: Question;
  shelf: Shelf;
  value: CardValue;
}

function rotated<T>(items: readonly T[], by: number): T[] {
  return [...items.slice(by % items.length), ...items.slice(0, by % items.length)];
}

function cardOf({ question, shelf }: Drawn, random: Random): QuizCard {
  const prompt = promptOf(question);
  // One order for every language, so that an option is the same thing on every phone.
  const order = random.shuffle(range(WRONG_OPTIONS));
  const wordings = langsWithOptions(question).map((lang) => {
    const wording = question[lang];
    return [lang, { ...wording, wrong: order.map((index) => wording?.wrong[index]) }];
  });
  return {
    prompt: { ...prompt, wordings: Object.fromEntries(wordings) },
    category: faceOf(shelf.category),
    correct: random.int(OPTION_COUNT),
  };
}

/**
 * Up to `count` cards, easy to hard. Shelves take turns whatever their size, so those that a
 * template fills by the hundred come no more often than the rest.
 */
export function drawCards(source: Source, count: number, random: Random): QuizCard[] {
  const { isChosen, recency } = source;
  const picker = new Picker(random, recency);
  picker.exclude(source.taken);
  const templates = new Set<string | undefined>();
  const shares = random.shuffle([
    ...Map.groupBy(source.shelves, ({ category }) => isChosen ? category.id : category.subject)
      .values(),
  ]).map((shelves) => random.shuffle(shelves));

  function drawFrom(shelf: Shelf, wanted: CardValue, lang: Lang, unseen: boolean): Drawn | null {
    const suits = (question: Question): boolean =>
      !(unseen && recency(question.fact) > 0) && langsWithOptions(question).length > 0 &&
      !(question.author && source.players?.includes(question.author)) &&
      (isChosen || (question[lang]?.text.length ?? 0) <= LONGEST_UNCHOSEN_TEXT);
    const isNewKind = ({ template }: Question): boolean => !template || !templates.has(template);
    const distance = (value: number): number => Math.abs(value - wanted);
    for (const value of CARD_VALUES.toSorted((a, b) => distance(a) - distance(b))) {
      const pools = DIFFICULTIES_OF_VALUE[value].map((level) => shelf.pool(lang, level));
      const question = picker.pick(pools, (one) => isNewKind(one) && suits(one)) ??
        picker.pick(pools, suits);
      if (!question) continue;
      templates.add(question.template);
      return { question, shelf, value };
    }
    return null;
  }

  /** A shelf with nothing unseen passes its turn on, before anything seen comes again. */
  function drawTurn(turn: number): Drawn | null {
    const value = at(CARD_VALUES, Math.floor(turn * CARD_VALUES.length / count));
    const lap = Math.floor(turn / shares.length);
    const inTurn = rotated(shares, turn).flatMap((shelves) => rotated(shelves, lap));
    for (const lang of new Set([source.lang, ...isChosen ? LANGS : []])) {
      for (const unseen of [true, false]) {
        for (const shelf of inTurn) {
          const drawn = drawFrom(shelf, value, lang, unseen);
          if (drawn) return drawn;
        }
      }
    }
    return null;
  }

  const drawn: Drawn[] = [];
  for (let next; drawn.length < count && (next = drawTurn(drawn.length));) drawn.push(next);
  return drawn.sort((a, b) => a.value - b.value).map((one) => cardOf(one, random));
}

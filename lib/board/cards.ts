import type { Bank } from "@/lib/bank/bank.ts";
import type { Picker } from "@/lib/bank/picker.ts";
import { promptOf } from "@/lib/bank/prompt.ts";
import type { Question } from "@/lib/bank/question.ts";
import type { Shelf } from "@/lib/bank/shelf.ts";
import { CARD_VALUES, type CardValue, DIFFICULTIES_OF_VALUE } from "@/lib/bank/taxonomy.ts";
import { COLUMN_VALUES, type Preset, WHEEL_VALUES } from "@/lib/games/board/numbers.ts";
import type { Card } from "@/lib/games/board/state.ts";
import { inLang, type Lang, LANGS } from "@/lib/i18n/lang.ts";
import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { at, range } from "@/lib/platform/list.ts";
import type { Random } from "@/lib/platform/random.ts";
import type { FixedCard } from "./round_link.ts";

/** The wheel comes about once in two cards when one team wins them all, so this never runs out. */
const EXTRAS_PER_CARD = 2 / 3;
/** More than most rounds spin for. Each one that a deal touches has to be read. */
const MOST_WHEEL_CATEGORIES = 8;

export interface Drawing {
  picker: Picker;
  lang: Lang;
  /** Those at the table, whose own questions are left out. */
  players?: string[];
}

function isNewTo({ players }: Drawing): (question: Question) => boolean {
  return ({ author }) => !(author && players?.includes(author));
}

function pickExact(drawing: Drawing, shelf: Shelf, value: CardValue, lang: Lang): Question | null {
  const pools = DIFFICULTIES_OF_VALUE[value].map((level) => shelf.pool(lang, level));
  return drawing.picker.pick(pools, isNewTo(drawing));
}

/** A question for a value. A thin category lends from its nearest value, then another language. */
function draw(drawing: Drawing, shelf: Shelf, value: number): Question | null {
  const nearestFirst = CARD_VALUES.toSorted((a, b) => Math.abs(a - value) - Math.abs(b - value));
  for (const lang of new Set([drawing.lang, ...LANGS])) {
    for (const near of nearestFirst) {
      const question = pickExact(drawing, shelf, near, lang);
      if (question) return question;
    }
  }
  return null;
}

/** Every card first takes its own value's question, so that borrowing robs none of them. */
function drawColumn(drawing: Drawing, shelf: Shelf, values: readonly CardValue[]): Card[] {
  const exact = values.map((value) => pickExact(drawing, shelf, value, drawing.lang));
  return values.flatMap((value, index) => {
    const question = exact[index] ?? draw(drawing, shelf, value);
    return question ? [{ value, prompt: promptOf(question) }] : [];
  });
}

export function drawColumns(drawing: Drawing, shelves: Shelf[], preset: Preset): Card[] | Refusal {
  const cards: Card[] = [];
  for (const shelf of shelves) {
    const column = drawColumn(drawing, shelf, COLUMN_VALUES[preset]);
    const count = COLUMN_VALUES[preset].length - column.length;
    if (count > 0) {
      const category = inLang(shelf.category.name, drawing.lang);
      return refuse(shelf.isPeoples ? "needs_more_questions" : "too_few_questions", {
        category,
        count,
      });
    }
    cards.push(...column);
  }
  return cards;
}

export function drawExtras(
  drawing: Drawing,
  outside: Shelf[],
  cardCount: number,
  random: Random,
): Card[] {
  if (outside.length === 0) return [];
  const shelves = random.shuffle(outside).slice(0, MOST_WHEEL_CATEGORIES);
  return range(Math.ceil(cardCount * EXTRAS_PER_CARD)).flatMap((index) => {
    const value = random.pick(WHEEL_VALUES);
    const question = draw(drawing, at(shelves, index % shelves.length), value);
    return question ? [{ value, prompt: promptOf(question) }] : [];
  });
}

/** The cards of a round link. A question that has left the bank since gets a stand-in. */
export async function redraw(
  drawing: Drawing,
  bank: Bank,
  fixed: FixedCard[],
): Promise<Card[] | Refusal> {
  const found = [];
  for (const card of fixed) {
    const shelf = await bank.shelf(card.category);
    const same = shelf?.find(card.id);
    const kept = same && shelf?.deals(same) && isNewTo(drawing)(same) ? same : null;
    // Before any stand-in is drawn, or it could be the question of a later card.
    if (kept) drawing.picker.exclude([kept.fact]);
    found.push({ ...card, shelf, kept });
  }
  const cards: Card[] = [];
  for (const { shelf, kept, value, surprise } of found) {
    const question = kept ?? (shelf && draw(drawing, shelf, value));
    if (!question) return refuse("no_round_link");
    cards.push({ value, prompt: promptOf(question), ...surprise && { surprise } });
  }
  return cards;
}

import { asOption, capitalised } from "@/lib/bank/generated/draft.ts";
import { say, type Values } from "@/lib/bank/generated/phrase.ts";
import type { ChildPictures, Wording } from "@/lib/bank/question.ts";
import type { ShelfLine } from "@/lib/bank/shelf.ts";
import { DIFFICULTIES } from "@/lib/bank/taxonomy.ts";
import type { Trio } from "@/lib/i18n/lang.ts";
import { at } from "@/lib/platform/list.ts";
import { hash52 } from "@/lib/text/hash.ts";
import type { Pictured } from "./pictures.ts";

export interface Choice {
  name: Trio;
  art?: string;
}

/** One way of asking, with `{slots}`. The explanation may use `{answer}`; Babys get none. */
export interface Phrasing {
  id: string;
  text: Trio;
  explanation?: Trio;
}

export interface Filling {
  values?: Values;
  answer: Choice;
  /** The first that differ from the answer and from each other become the wrong options. */
  rivals: readonly Choice[];
  memorise?: readonly Pictured[];
  prompt?: readonly Pictured[];
  wordless?: true;
}

export interface ChildDraft extends Filling {
  phrasing: Phrasing;
  /** From 1 to 9, within its band. */
  level: number;
}

export function wrongOptions({ answer, rivals }: Filling, most: number): Choice[] {
  const options = [answer];
  for (const rival of rivals) {
    const repeats = options.some(({ name }) => name.some((word, n) => word === rival.name[n]));
    if (!repeats) options.push(rival);
  }
  return options.slice(1, most + 1);
}

/** Tells a question from its template's others, whatever its wording and wrong options. */
export function keyOf(
  { phrasing, values = {}, answer, memorise = [], prompt = [] }: ChildDraft,
): string {
  const said = Object.entries(values).filter(([slot]) => phrasing.text[1].includes(`{${slot}}`))
    .map(([, value]) => typeof value === "object" ? value[1] : value);
  const shown = [...memorise, ...prompt].map(({ art }) => art);
  return `${phrasing.id}:${[...said, ...shown, answer.art ?? answer.name[1]].join()}`;
}

function picturesOf({ memorise, prompt, wordless }: Filling, options: Choice[]): ChildPictures {
  const arts = options.flatMap(({ art }) => art ?? []);
  return {
    ...(memorise && { memorise: memorise.map(({ art }) => art) }),
    ...(prompt && { prompt: prompt.map(({ art }) => art) }),
    ...(arts.length === options.length && { options: arts }),
    ...(wordless && { wordless }),
  };
}

/** A line of the bank, with three options for Babys and four for the others. */
export function lineOf(
  category: string,
  origin: "facts" | "procedural",
  draft: ChildDraft,
): ShelfLine {
  const { phrasing, answer, values = {} } = draft;
  const id = `${category}-${hash52(keyOf(draft)).toString(36)}`;
  const wrong = wrongOptions(draft, category.startsWith("babys-") ? 2 : 3);
  const text = say(phrasing.text, values);
  const why = phrasing.explanation && say(phrasing.explanation, { ...values, answer: answer.name });
  const wording = (lang: 0 | 1 | 2): Wording => ({
    text: capitalised(text[lang]),
    answer: asOption(answer.name[lang]),
    wrong: wrong.map(({ name }) => asOption(name[lang])),
    ...(why && { explanation: capitalised(why[lang]) }),
  });
  const pictures = picturesOf(draft, [answer, ...wrong]);
  return {
    id,
    origin,
    difficulty: at(DIFFICULTIES, draft.level - 1),
    fact: id,
    template: phrasing.id,
    ...(Object.keys(pictures).length > 0 && { media: { pictures } }),
    ar: wording(0),
    en: wording(1),
    fa: wording(2),
  };
}

import type { Media, QuestionLine, Wording } from "@/lib/bank/question.ts";
import { DIFFICULTIES } from "@/lib/bank/taxonomy.ts";
import type { Trio } from "@/lib/i18n/lang.ts";
import { at } from "@/lib/platform/list.ts";
import { seededRandom } from "@/lib/platform/random.ts";
import { hash32, hash52 } from "@/lib/text/hash.ts";

/** What a template says about one question. `linesOf` turns it into a line of the bank. */
export interface Draft {
  template: string;
  /** Tells it from the template's other questions. Changing it changes the question's id. */
  key: string;
  /** Given where two templates test one fact. */
  fact?: string;
  /** From 1 (`very_easy`) to 9 (`extreme_hard`); anything beyond counts as the nearer end. */
  level: number;
  text: Trio;
  answer: Trio;
  /** Believable wrong answers, of which three are drawn. Repeats and the answer are skipped. */
  rivals: readonly Trio[];
  explanation: Trio;
  media?: Media;
  /** The text names the candidates, so the answer may stand in it. */
  listsOptions?: boolean;
}

const LANG_INDEXES = [0, 1, 2] as const;

export function capitalised(text: string): string {
  return /^[a-z]/.test(text) ? text.charAt(0).toUpperCase() + text.slice(1) : text;
}

/** Tables hold English names as a sentence needs them: "the Netherlands". */
export function asOption(name: string): string {
  return capitalised(name.replace(/^the /, ""));
}

/** Whether the text names its own answer, in any language. */
export function showsAnswer({ text, answer }: Draft): boolean {
  return LANG_INDEXES.some((lang) => {
    const option = asOption(answer[lang]);
    if (!text[lang].includes(option)) return false;
    // A short answer or a number is given away only as a whole word: 12 is not in 120.
    const isShort = option.length < 4 || /^\d+$/.test(option);
    return !isShort || text[lang].split(/[^\p{L}\p{N}]+/u).includes(option);
  });
}

function drawWrong(id: string, { answer, rivals }: Draft): Trio[] {
  const random = seededRandom(hash32(id));
  const pool = [...rivals];
  const options = [answer];
  while (options.length < 4) {
    if (pool.length === 0) throw new RangeError(`too few wrong options for "${answer[1]}" (${id})`);
    const rival = at(pool.splice(random.int(pool.length), 1), 0);
    const repeats = options.some((option) => option.some((name, lang) => name === rival[lang]));
    if (!repeats) options.push(rival);
  }
  return options.slice(1);
}

function lineOf(category: string, draft: Draft): QuestionLine {
  const name = `${draft.template}:${draft.key}`;
  const id = `${category}-${hash52(name).toString(36)}`;
  const wrong = drawWrong(id, draft);
  const wording = (lang: 0 | 1 | 2): Wording => ({
    text: capitalised(draft.text[lang]),
    answer: asOption(draft.answer[lang]),
    wrong: wrong.map((option) => asOption(option[lang])),
    explanation: capitalised(draft.explanation[lang]),
  });
  return {
    id,
    difficulty: at(DIFFICULTIES, Math.min(9, Math.max(1, Math.round(draft.level))) - 1),
    fact: draft.fact ?? name,
    template: draft.template,
    ...(draft.listsOptions ? { tags: ["lists-options"] } : {}),
    ...(draft.media ? { media: draft.media } : {}),
    ar: wording(0),
    en: wording(1),
    fa: wording(2),
  };
}

/** A category's questions, less those that name their own answer in any language. */
export function linesOf(category: string, drafts: readonly Draft[]): QuestionLine[] {
  return drafts
    .filter((draft) => draft.listsOptions || !showsAnswer(draft))
    .map((draft) => lineOf(category, draft));
}

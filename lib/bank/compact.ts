// Held as objects and strings, wordings take most of a bank's memory, and a game reads few of them.
import { Buffer } from "node:buffer";
import { type Lang, LANGS } from "@/lib/i18n/lang.ts";
import { at } from "@/lib/platform/list.ts";
import type { Question, Wording } from "./question.ts";

/** As a list, since the names of its fields would be a sixth of its bytes. */
function encode({ text, answer, wrong, explanation, ...more }: Wording): string {
  return JSON.stringify([text, answer, wrong, explanation, more]);
}

function decode(json: string): Wording {
  const [text, answer, wrong, explanation, more] = JSON.parse(json);
  return { text, answer, wrong, ...more, ...explanation && { explanation } };
}

/** Many wordings as JSON in UTF-8, end to end and outside the heap. */
class Wordings {
  #bytes: Buffer;
  #ends: Uint32Array;

  constructor(wordings: (Wording | undefined)[]) {
    const texts = wordings.map((wording) => wording ? encode(wording) : "");
    let end = 0;
    this.#ends = Uint32Array.from(texts, (text) => end += Buffer.byteLength(text));
    this.#bytes = Buffer.alloc(end);
    texts.forEach((text, place) => this.#bytes.write(text, this.#ends[place - 1] ?? 0));
  }

  at(place: number): Wording {
    return decode(this.#bytes.toString("utf8", this.#ends[place - 1], this.#ends[place]));
  }
}

/** Has a getter for each of `langs`. They are enumerable, so it spreads and is stored like data. */
class Worded {
  // Shared, or V8 would give each question a table of its own.
  static #getters = LANGS.map((_, offset) => ({
    enumerable: true,
    get(this: Worded): Wording {
      return this.#wordings.at(this.#first + offset);
    },
  }));
  #wordings: Wordings;
  #first: number;

  constructor(wordings: Wordings, first: number, langs: Lang[]) {
    this.#wordings = wordings;
    this.#first = first;
    for (const lang of langs) {
      Object.defineProperty(this, lang, at(Worded.#getters, LANGS.indexOf(lang)));
    }
  }
}

/**
 * The same questions in little over half the memory. A wording is decoded each time that it is
 * read, so a loop over many should ask `lang in question` where that is all it needs to know.
 */
export function compacted(questions: Question[]): Question[] {
  const wordings = new Wordings(questions.flatMap((one) => LANGS.map((lang) => one[lang])));
  return questions.map((question, place) => {
    const { ar: _ar, en: _en, fa: _fa, ...filing } = question;
    const langs = LANGS.filter((lang) => question[lang]);
    return Object.assign(new Worded(wordings, place * LANGS.length, langs), filing);
  });
}

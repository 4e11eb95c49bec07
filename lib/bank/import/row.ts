import { ROW_FAULTS } from "@/content/i18n/import.ts";
import type { Media } from "@/lib/bank/question.ts";
import type { Difficulty, Subject } from "@/lib/bank/taxonomy.ts";
import type { Lang } from "@/lib/i18n/lang.ts";
import { type Params, type Reader, translator } from "@/lib/i18n/translate.ts";

/** A question as a person gave it, in one language, before it is checked. */
export interface Entry {
  text: string;
  answer: string;
  wrong: string[];
  accepted?: string[];
  explanation?: string;
  difficulty?: Difficulty;
  media?: Media;
  needsPicture?: boolean;
  /** A category's id or name. */
  category?: string;
  subject?: Subject;
  lang?: Lang;
  /** Entries that share an id are one question in several languages. */
  id?: string;
  fact?: string;
}

/** Why a row cannot become a question. */
export interface Fault {
  fault: keyof typeof ROW_FAULTS;
  params?: Params;
}

/** A sheet's row, a text's line or a list's item, counted from 1. */
export interface Place {
  row: number;
  /** Given when a workbook has questions on several sheets. */
  sheet?: string;
}

export type Row = Place & (Entry | Fault);
export type Accepted = Place & Entry & { lang: Lang };
export type Skipped = Place & Fault;

export interface Reading {
  accepted: Accepted[];
  skipped: Skipped[];
}

export function fault(code: Fault["fault"], params?: Params): Fault {
  return params ? { fault: code, params } : { fault: code };
}

export function isFault<T extends object>(value: T | Fault): value is Fault {
  return "fault" in value;
}

/** A person's value, short enough to quote in a message. */
export function quoted(value: string): Params {
  return { value: value.length > 40 ? `${value.slice(0, 40).toWellFormed()}…` : value };
}

export function reasonFor(
  { fault, params, sheet }: Fault & Partial<Place>,
  reader: Reader,
): string {
  const reason = translator(ROW_FAULTS, reader)(fault, params);
  return sheet === undefined ? reason : `\u2068${sheet}\u2069: ${reason}`;
}

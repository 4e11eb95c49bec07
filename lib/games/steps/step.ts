// One question or puzzle with options to tap: what lessons, small games and contests are made of.
import type { Lang } from "@/lib/i18n/lang.ts";

/** A picture and its name or, with no `art`, a text. */
export interface Item {
  text: string;
  art?: string;
}

export interface Scene {
  /** In reading order. */
  items: Item[];
  columns: number;
  /** Drawn as silhouettes. */
  shadow?: boolean;
  /** The picture to look for, beside the text. */
  target?: Item;
}

export interface Step {
  lang: Lang;
  text: string;
  /** Shown first, and gone once the question is asked. */
  study?: Item[];
  scene?: Scene;
  options: Item[];
  /** Lays many options out as a field to search. */
  columns?: number;
  answer: number;
  explanation?: string;
}

/** How far one player has come with a step. */
export interface Turn {
  studied: boolean;
  tried: number[];
}

export interface ShownStep extends Omit<Step, "answer"> {
  tried: number[];
  answer?: number;
}

/** The picture that stands in a scene where the answer belongs. */
export const GAP = "red-question-mark";

export const NEW_TURN: Turn = { studied: false, tried: [] };

export function isStudying(step: Step, turn: Turn): boolean {
  return step.study !== undefined && !turn.studied;
}

export function isOver(step: Step, { tried }: Turn, mayRetry: boolean): boolean {
  return mayRetry ? tried.includes(step.answer) : tried.length > 0;
}

export function isRightAtOnce(step: Step, { tried }: Turn): boolean {
  return tried[0] === step.answer;
}

/** The turn after a tap, or `null` if that option cannot be tapped now. */
export function withTry(step: Step, turn: Turn, option: number, mayRetry: boolean): Turn | null {
  const isOpen = !isStudying(step, turn) && !isOver(step, turn, mayRetry);
  if (!isOpen || !step.options[option] || turn.tried.includes(option)) return null;
  return { ...turn, tried: [...turn.tried, option] };
}

/** What is to be remembered and what is asked about it are never shown together. */
export function showStep(step: Step, turn: Turn, revealed: boolean): ShownStep {
  const { lang, text, study, scene, options, columns, answer, explanation } = step;
  if (isStudying(step, turn) && !revealed) return { lang, text: "", study, options: [], tried: [] };
  const asked = { lang, text, scene, options, columns, tried: turn.tried };
  return revealed ? { ...asked, answer, explanation } : asked;
}

import { type Lang, LANGS } from "@/lib/i18n/lang.ts";
import { at } from "@/lib/platform/list.ts";
import type { Media, Question, Wording } from "./question.ts";
import { wordingsOf } from "./wordings.ts";

/** A question as a game holds it: a copy, so that no later edit changes a running round. */
export interface Prompt {
  id: string;
  fact: string;
  category: string;
  wordings: Partial<Record<Lang, Wording & { machineTranslated?: true }>>;
  media: Media;
}

export interface ShownAnswer {
  text: string;
  /** The answer before machine translation. */
  original?: string;
  accepted: string[];
  explanation?: string;
}

/** What a viewer may know of a prompt. */
export interface ShownPrompt {
  lang: Lang;
  text: string;
  /** The text before machine translation. */
  original?: string;
  media: Media;
  answer?: ShownAnswer;
}

export function promptOf(question: Question): Prompt {
  const { id, fact, category, media = {} } = question;
  return { id, fact, category, media, wordings: wordingsOf(question) };
}

/** The wording in the reader's language, or else in the first that it has. */
export function wordingFor(
  prompt: Prompt,
  wanted: Lang,
): Wording & { lang: Lang; source?: Wording } {
  for (const lang of [wanted, ...LANGS]) {
    const wording = prompt.wordings[lang];
    if (!wording) continue;
    return { ...wording, lang, source: wording.machineTranslated && prompt.wordings.ar };
  }
  throw new Error(`question ${prompt.id} has no wording`);
}

/** A question's options as they are shown. In `order`, 0 is the answer and the rest are wrong. */
export function optionsOf(
  { prompt, order }: { prompt: Prompt; order: number[] },
  lang: Lang,
): string[] {
  const { answer, wrong } = wordingFor(prompt, lang);
  return order.map((index) => at([answer, ...wrong], index));
}

export function answerOf(prompt: Prompt, lang: Lang): ShownAnswer {
  const { answer, accepted = [], explanation, source } = wordingFor(prompt, lang);
  return { text: answer, original: source?.answer, accepted, explanation };
}

/** Before the reveal: no answer, no answer picture and no credit. After it: nothing covered. */
export function showPrompt(prompt: Prompt, wanted: Lang, revealed: boolean): ShownPrompt {
  const { lang, text, source } = wordingFor(prompt, wanted);
  // A child's option pictures stand answer first, so they never travel with the prompt.
  const { picture, answerPicture, pictures, ...others } = prompt.media;
  const rest = pictures ? { ...others, pictures: { ...pictures, options: undefined } } : others;
  const asked = { lang, text, original: source?.text };
  if (!revealed) {
    const audio = rest.audio && { ...rest.audio, credit: undefined };
    const uncredited = picture && { ...picture, credit: undefined };
    return { ...asked, media: { ...rest, audio, picture: uncredited } };
  }
  return {
    ...asked,
    media: { ...rest, picture: picture && { ...picture, hide: undefined }, answerPicture },
    answer: answerOf(prompt, wanted),
  };
}

import { memoByKey } from "@/lib/platform/memo.ts";
import { inLang, type Lang, type Trio } from "./lang.ts";

/** Text with `{name}` slots, or its plural forms, which `{count}` chooses between. */
export type Message = string | ({ other: string } & Partial<Record<Intl.LDMLPluralRule, string>>);

export type Catalog<Key extends string = string> = Record<Key, Trio<Message>>;

export type Params = Record<string, string | number>;

export interface Reader {
  lang: Lang;
  /** Shows 0 to 9 in Arabic and Persian too. */
  latinDigits: boolean;
}

/** A catalog in one language. It is plain JSON, so it can be an island's prop. */
export interface Words<Key extends string = string> extends Reader {
  messages: Record<Key, Message>;
}

export interface Translate<Key extends string = string> extends Reader {
  /** Numbers take the reader's digits; strings are isolated, so that they keep their direction. */
  (key: Key, params?: Params): string;
  has(key: string): boolean;
  number(value: number): string;
  /** Gives the numbers inside a text the reader's digits. */
  digits(text: string, lang?: Lang): string;
}

const ZERO: Record<Lang, number> = { ar: 0x660, en: 0x30, fa: 0x6f0 };
const plurals = memoByKey((lang: Lang) => new Intl.PluralRules(lang));

function numeral(number: string, lang: Lang): string {
  let shown = "";
  for (const sign of number) shown += sign === "." ? "٫" : String.fromCharCode(ZERO[lang] + +sign);
  return shown;
}

/**
 * A sum is stored in a left-to-right isolate. Arabic digits, unlike Persian ones, make it run from
 * the right, so the isolate must turn with them or its brackets and powers are left behind.
 */
function withSumsTurned(text: string, lang: Lang): string {
  return lang === "ar" ? text.replace(/\u2066(?=[^A-Za-z\u2069]*\u2069)/g, "\u2067") : text;
}

function withDigits(text: string, lang: Lang): string {
  return lang === "en" ? text : withSumsTurned(text, lang).replace(
    // Digits joined to Latin letters are part of a name, as in H2O.
    /[A-Za-z][\w+.-]*|\d[\d.]*[A-Za-z]\w*|(\d+(?:\.\d+)?)/g,
    (match, number?: string) => number ? numeral(number, lang) : match,
  );
}

/** A catalog's message as words and slots' names in turn. */
const piecesIn = memoByKey((lang: Lang) =>
  memoByKey((text: string) => withDigits(text, lang).split(/\{(\w+)\}/))
);

/** Checks that every message has all three languages, and keeps the keys' types. */
export function catalog<Key extends string>(messages: Catalog<Key>): Catalog<Key> {
  return messages;
}

export function wordsFor<Key extends string>(messages: Catalog<Key>, reader: Reader): Words<Key> {
  const { lang, latinDigits } = reader;
  const entries = Object.entries<Trio<Message>>(messages).map(([key, t]) => [key, inLang(t, lang)]);
  return { lang, latinDigits, messages: Object.fromEntries(entries) };
}

/** Makes a translator from a way to look a message up. */
function translatorOver<Key extends string>(
  keys: object,
  find: (key: Key) => Message,
  { lang, latinDigits }: Reader,
): Translate<Key> {
  const digitsLang = latinDigits ? "en" : lang;
  const digits = (text: string, textLang = lang): string =>
    latinDigits ? text : withDigits(text, textLang);
  const number = (value: number): string =>
    Number.isSafeInteger(value) && value >= 0
      ? numeral(String(value), digitsLang)
      : digits(String(value));
  const translate = (key: Key, params: Params = {}): string => {
    const message = find(key);
    const text = typeof message === "string"
      ? message
      : message[plurals(lang).select(Number(params.count))] ?? message.other;
    return piecesIn(digitsLang)(text).reduce((whole, piece, index) => {
      if (index % 2 === 0) return whole + piece;
      const value = params[piece] ?? "";
      return whole + (typeof value === "number" ? number(value) : `\u2068${value}\u2069`);
    });
  };
  const has = (key: string): boolean => key in keys;
  return Object.assign(translate, { lang, latinDigits, has, number, digits });
}

/** For the server, which has the whole catalog. */
export function translator<Key extends string>(
  messages: Catalog<Key>,
  reader: Reader,
): Translate<Key> {
  return translatorOver(messages, (key: Key) => inLang(messages[key], reader.lang), reader);
}

/** For an island, which is given one language. */
export function translatorFrom<Key extends string>(words: Words<Key>): Translate<Key> {
  return translatorOver(words.messages, (key: Key) => words.messages[key], words);
}

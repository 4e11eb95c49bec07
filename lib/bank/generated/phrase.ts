import type { Trio } from "@/lib/i18n/lang.ts";
import { memoByKey } from "@/lib/platform/memo.ts";
import { hash32 } from "@/lib/text/hash.ts";

/** A number, code or formula that reads the same in every language. */
export function same(value: string | number): Trio {
  const text = String(value);
  return [text, text, text];
}

export type Values = Record<string, Trio | string | number>;

/** A pattern cut at its slots: wording at the even places, slot names at the odd ones. */
const partsOf = memoByKey((pattern: string) => pattern.split(/\{(\w+)\}/));

function fill(pattern: string, values: Values, lang: 0 | 1 | 2): string {
  return partsOf(pattern).reduce((text, part, index) => {
    if (index % 2 === 0) return text + part;
    const value = values[part];
    if (value === undefined) throw new RangeError(`no value for {${part}} in "${pattern}"`);
    return text + (typeof value === "object" ? value[lang] : value);
  });
}

/** Fills `{name}` slots in each language. Throws on a slot with no value. */
export function say([ar, en, fa]: Trio, values: Values): Trio {
  return [fill(ar, values, 0), fill(en, values, 1), fill(fa, values, 2)];
}

/** "A, B and C". */
export function listOf(items: readonly Trio[]): Trio {
  const join = (lang: 1 | 2, comma: string, and: string): string => {
    const words = items.map((item) => item[lang]);
    const last = words.pop() ?? "";
    return words.length > 0 ? words.join(comma) + and + last : last;
  };
  return [items.map(([ar]) => ar).join(" و"), join(1, ", ", " and "), join(2, "، ", " و ")];
}

/** "A, B, C or D" for a text that names its options, in an order that `key` fixes. */
export function choiceOf(key: string, options: readonly Trio[]): Trio {
  const mixed = options.toSorted((a, b) => hash32(a[1] + key) - hash32(b[1] + key));
  const join = (lang: 0 | 1 | 2, comma: string, or: string): string => {
    const words = mixed.map((option) => option[lang]);
    return words.slice(0, -1).join(comma) + or + words.at(-1);
  };
  return [join(0, "، أم ", "، أم "), join(1, ", ", " or "), join(2, "، ", " یا ")];
}

export function quoted([ar, en, fa]: Trio): Trio {
  return [`«${ar}»`, `“${en}”`, `«${fa}»`];
}

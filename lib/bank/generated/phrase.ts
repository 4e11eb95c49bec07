import type { Trio } from "@/lib/i18n/lang.ts";

/** A number, code or formula that reads the same in every language. */
export function same(value: string | number): Trio {
  const text = String(value);
  return [text, text, text];
}

export type Values = Record<string, Trio | string | number>;

/** Each pattern cut at its slots: wording at the even places, slot names at the odd ones. */
const cutPatterns = new Map<string, string[]>();

function fill(pattern: string, values: Values, lang: 0 | 1 | 2): string {
  const parts = cutPatterns.get(pattern) ?? pattern.split(/\{(\w+)\}/);
  cutPatterns.set(pattern, parts);
  return parts.reduce((text, part, index) => {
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

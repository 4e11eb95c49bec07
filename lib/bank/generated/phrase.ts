import type { Trio } from "@/lib/i18n/lang.ts";

/** A number, code or formula that reads the same in every language. */
export function same(value: string | number): Trio {
  const text = String(value);
  return [text, text, text];
}

/** Fills `{name}` slots in each language. Throws on a slot with no value. */
export function say(pattern: Trio, values: Record<string, Trio | string | number>): Trio {
  const fill = (lang: 0 | 1 | 2): string =>
    pattern[lang].replace(/\{(\w+)\}/g, (_, name: string) => {
      const value = values[name];
      if (value === undefined) throw new RangeError(`no value for {${name}} in "${pattern[1]}"`);
      return typeof value === "object" ? value[lang] : String(value);
    });
  return [fill(0), fill(1), fill(2)];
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

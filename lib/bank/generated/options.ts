import type { Trio } from "@/lib/i18n/lang.ts";
import { hash32 } from "@/lib/text/hash.ts";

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

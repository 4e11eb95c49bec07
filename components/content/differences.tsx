import type { VNode } from "preact";
import { QUESTION_TERMS, type TermKey } from "@/content/i18n/question_terms.ts";
import type { Difference } from "@/lib/content/differences.ts";
import { translator } from "@/lib/i18n/translate.ts";
import type { Read } from "./chips.tsx";

interface Props extends Read {
  changed: Difference[];
  /** In place of "before" and "after". */
  sides?: [string, string];
}

/** Marks the words that the other side lacks. */
function marked(text: string, other: string): (VNode | string)[] {
  const known = new Set(other.split(" "));
  return text.split(/( )/).map((word, n) =>
    !other || word === " " || known.has(word) ? word : <mark key={n}>{word}</mark>
  );
}

export function Differences({ changed, sides, reader }: Props): VNode | null {
  const t = translator(QUESTION_TERMS, reader);
  const [from, to] = sides ?? [t("before"), t("after")];
  const side = ({ field, lang }: Difference, value: string, other: string): VNode | string => {
    if (!value) return t("nothing");
    if (field === "picture") return <img src={value} alt={t("picture")} loading="lazy" />;
    if (field === "needsPicture") return t("yes");
    if (field === "difficulty") return t(`difficulty_${value}` as TermKey);
    return <bdi lang={lang}>{marked(value, other)}</bdi>;
  };
  if (changed.length === 0) return null;
  return (
    <dl class="differences">
      {changed.map((one) => (
        <div key={`${one.lang} ${one.field}`}>
          <dt>{t(one.field)}{one.lang && ` (${t(`lang_${one.lang}`)})`}</dt>
          {one.before && (
            <dd class="was">
              <small>{from}</small> {side(one, one.before, one.after)}
            </dd>
          )}
          <dd class="is">
            {(one.before || sides) && <small>{to}</small>} {side(one, one.after, one.before)}
          </dd>
        </div>
      ))}
    </dl>
  );
}

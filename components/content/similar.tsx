import type { ComponentChildren, VNode } from "preact";
import { QUESTION_TERMS } from "@/content/i18n/question_terms.ts";
import type { Likeness } from "@/lib/content/likeness.ts";
import { questionPath } from "@/lib/content/paths.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { LikenessChip, type Read } from "./chips.tsx";
import { Answer, Asked } from "./wordings.tsx";

interface Props extends Read {
  near: Likeness[];
  lead?: string;
  /** What can be said of each. */
  action?(likeness: Likeness): ComponentChildren;
}

export function Similar({ near, lead, action, reader }: Props): VNode | null {
  const t = translator(QUESTION_TERMS, reader);
  if (near.length === 0) return null;
  return (
    <section class="panel stack similar">
      <h2>{t("similar")}</h2>
      {lead && <p class="muted">{lead}</p>}
      <ul class="stack">
        {near.map((one) => (
          <li key={one.question.id} class="row" data-level={one.level}>
            <LikenessChip level={one.level} reader={reader} />
            <a class="question-link" href={questionPath(one.question)} target="_blank">
              <Asked content={one.question} lang={one.lang} reader={reader} />
              <Answer content={one.question} lang={one.lang} reader={reader} />
            </a>
            {action?.(one)}
          </li>
        ))}
      </ul>
    </section>
  );
}

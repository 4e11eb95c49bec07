import type { VNode } from "preact";
import { categoryName, type Read } from "@/components/content/chips.tsx";
import { Wordings } from "@/components/content/wordings.tsx";
import { Art } from "@/components/ui/art.tsx";
import { APPROVAL } from "@/content/i18n/approval.ts";
import { QUESTION_TERMS } from "@/content/i18n/question_terms.ts";
import type { Question } from "@/lib/bank/question.ts";
import { questionPath } from "@/lib/content/paths.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { tickOf } from "@/lib/review/bulk.ts";
import type { Progress } from "@/lib/review/sheets.ts";

export function CategoryProgress({ category, approved, playable, reader }: Read & Progress): VNode {
  return (
    <a class="panel plain approval-tile" href={`/admin/approve/${category.id}`}>
      <Art name={category.art} lazy />
      <b>
        <bdi>{categoryName({ ...category, audience: undefined }, reader)}</bdi>
      </b>
      <small class="muted">
        {translator(APPROVAL, reader)("progress", { approved, playable })}
      </small>
      <progress value={approved} max={playable} aria-hidden="true" />
    </a>
  );
}

/** All that a player would see of a question, ticked for approval. */
export function SheetRow({ question, reader }: Read & { question: Question }): VNode {
  const t = translator(APPROVAL, reader);
  const body = `asked-${question.id}`;
  return (
    <li class="panel stack">
      <div class="row">
        <label class="tick grow">
          <input
            type="checkbox"
            name="question"
            value={tickOf(question)}
            aria-describedby={body}
            checked
          />
          <b>{t("tick")}</b>
        </label>
        <small class="muted">
          {translator(QUESTION_TERMS, reader)(`difficulty_${question.difficulty}`)}
        </small>
        <a class="link" href={questionPath(question)} target="_blank">{t("open")}</a>
      </div>
      <div class="stack" id={body}>
        <Wordings content={question} reader={reader} />
      </div>
    </li>
  );
}

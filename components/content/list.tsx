import type { VNode } from "preact";
import { Select } from "@/components/admin/select.tsx";
import { Table } from "@/components/admin/table.tsx";
import { CONTENT } from "@/content/i18n/content.ts";
import { QUESTION_TERMS } from "@/content/i18n/question_terms.ts";
import type { Category } from "@/lib/bank/category.ts";
import { workingContent } from "@/lib/content/content.ts";
import type { Listed } from "@/lib/content/listing.ts";
import { questionPath } from "@/lib/content/paths.ts";
import type { Powers } from "@/lib/content/steps.ts";
import type { Lang } from "@/lib/i18n/lang.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { type BulkStep, tickOf } from "@/lib/review/bulk.ts";
import { categoryNames, DoubtChip, type Read, RightRate, StateChips } from "./chips.tsx";
import { DifficultySelect } from "./selects.tsx";
import { Answer, Asked, langFor } from "./wordings.tsx";

interface Props extends Read {
  rows: Listed[];
  categories: Category[];
  lang: Lang;
  powers: Powers;
}

function stepsFor({ edits, reviews, marks }: Powers): BulkStep[] {
  return [
    ...edits ? ["submit"] as const : [],
    ...reviews ? ["approve"] as const : [],
    ...["level", "withdraw", "reinstate"] as const,
    ...marks ? ["scored_only", "any_play"] as const : [],
  ];
}

/** A page of questions to open, or to tick and change together. */
export function QuestionList({ rows, categories, lang, powers, reader }: Props): VNode {
  const t = translator(CONTENT, reader);
  const term = translator(QUESTION_TERMS, reader);
  const names = categoryNames(categories, reader);
  const first = ({ question }: Listed): VNode => {
    // A tick approves the change that waits, so that is what must be seen.
    const content = workingContent(question);
    const text = content[langFor(content, lang)]?.text ?? "";
    return (
      <div class="ticked">
        <input type="hidden" name="shown" value={tickOf(question)} />
        <label class="tick">
          <input type="checkbox" name="question" value={tickOf(question)} />
          <span class="unseen">{t("tick", { text })}</span>
        </label>
        <a class="question-link" href={questionPath(question)}>
          <Asked content={content} lang={lang} reader={reader} />
          <Answer content={content} lang={lang} reader={reader} />
        </a>
      </div>
    );
  };
  return (
    <form class="stack question-list" method="post">
      <Table
        terse
        caption={t("title")}
        rows={rows}
        columns={[
          { label: term("text"), cell: first },
          {
            label: term("category"),
            cell: ({ question }) => (
              <>
                <bdi>{names.get(question.category)}</bdi>{" "}
                <small class="muted">{term(`difficulty_${question.difficulty}`)}</small>
              </>
            ),
          },
          {
            label: term("state"),
            cell: ({ question, doubt }) => (
              <span class="chips">
                <DoubtChip doubt={doubt} reader={reader} />
                <StateChips question={question} reader={reader} />
              </span>
            ),
          },
          {
            label: term("right_rate"),
            cell: ({ picks }) => <RightRate picks={picks} reader={reader} />,
          },
        ]}
      />
      <div class="panel admin-filters bulk">
        <label class="tick">
          <input type="checkbox" name="every" />
          {t("every")}
        </label>
        <Select
          label={t("with_ticked")}
          name="act"
          options={stepsFor(powers).map((step) => [step, t(`do_${step}`)])}
        />
        <DifficultySelect name="to" chosen="medium" reader={reader} />
        <button type="submit" class="button primary">{t("apply")}</button>
      </div>
    </form>
  );
}

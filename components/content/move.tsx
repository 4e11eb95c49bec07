import type { VNode } from "preact";
import { CONTENT } from "@/content/i18n/content.ts";
import type { Category } from "@/lib/bank/category.ts";
import type { Question } from "@/lib/bank/question.ts";
import { questionPath } from "@/lib/content/paths.ts";
import { type Powers, takeStep } from "@/lib/content/steps.ts";
import { Refusal } from "@/lib/i18n/refusal.ts";
import { translator } from "@/lib/i18n/translate.ts";
import type { Read } from "./chips.tsx";
import { CategorySelect } from "./selects.tsx";

interface Props extends Read {
  question: Question;
  destinations: Category[];
  powers: Powers;
}

export function Move({ question, destinations, powers, reader }: Props): VNode | null {
  const t = translator(CONTENT, reader);
  const others = destinations.filter(({ id }) => id !== question.category);
  if (!others[0]) return null;
  const isBarred = takeStep(question, { type: "move", to: others[0] }, powers) instanceof Refusal;
  return (
    <details class="panel folded">
      <summary>{t("move")}</summary>
      {isBarred
        ? <p>{t("move_barred")}</p>
        : (
          <form class="stack" method="post" action={`${questionPath(question)}/move`}>
            <input type="hidden" name="revision" value={question.revision ?? 0} />
            <CategorySelect categories={others} blank={t("choose")} required reader={reader} />
            {powers.edits && <p class="muted">{t("move_save_first")}</p>}
            <button type="submit" class="button">{t("do_move")}</button>
          </form>
        )}
    </details>
  );
}

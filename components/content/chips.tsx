import type { VNode } from "preact";
import { Art, Icon } from "@/components/ui/art.tsx";
import { QUESTION_TERMS } from "@/content/i18n/question_terms.ts";
import { type Doubt, type Picks, rightShare, sampleOf } from "@/lib/bank/answers/verdict.ts";
import type { Category } from "@/lib/bank/category.ts";
import { isApproved, type Question } from "@/lib/bank/question.ts";
import type { Match } from "@/lib/bank/similar/similar.ts";
import { inLang } from "@/lib/i18n/lang.ts";
import { type Reader, translator } from "@/lib/i18n/translate.ts";
import { wantsPicture } from "@/lib/media/pictures.ts";

export interface Read {
  reader: Reader;
}

export function categoryName({ name, audience }: Category, reader: Reader): string {
  const band = audience && translator(QUESTION_TERMS, reader)(`audience_${audience}`);
  return band ? `${inLang(name, reader.lang)} (${band})` : inLang(name, reader.lang);
}

/** By id. */
export function categoryNames(categories: Category[], reader: Reader): Map<string, string> {
  return new Map(categories.map((one) => [one.id, categoryName(one, reader)]));
}

export function CategoryChip({ category, reader }: Read & { category?: Category }): VNode | null {
  if (!category) return null;
  return (
    <span class="chip">
      <Art name={category.art} lazy />
      <bdi>{categoryName(category, reader)}</bdi>
    </span>
  );
}

export function DoubtChip({ doubt, reader }: Read & { doubt?: Doubt }): VNode | null {
  if (!doubt) return null;
  return (
    <span class={doubt.kind === "key" ? "chip is-bad" : "chip is-waiting"}>
      {translator(QUESTION_TERMS, reader)(`doubt_${doubt.kind}`)}
    </span>
  );
}

export function LikenessChip({ level, reader }: Read & Pick<Match, "level">): VNode {
  return (
    <span class={level === "high" ? "chip is-bad" : "chip is-waiting"}>
      {translator(QUESTION_TERMS, reader)(`like_${level}`)}
    </span>
  );
}

const STATE_CLASSES = {
  draft: "chip",
  review: "chip is-waiting",
  published: "chip",
  withdrawn: "chip is-bad",
};

export function StateChips({ question, reader }: Read & { question: Question }): VNode {
  const t = translator(QUESTION_TERMS, reader);
  const { review = "published", change, scoredOnly } = question;
  return (
    <>
      {review === "published" && isApproved(question)
        ? (
          <span class="chip is-good">
            <Icon name="check" />
            {t("approved_yes")}
          </span>
        )
        : <span class={STATE_CLASSES[review]}>{t(`state_${review}`)}</span>}
      {change && <span class={STATE_CLASSES[change.state]}>{t(`change_${change.state}`)}</span>}
      {scoredOnly && <span class="chip">{t("mark_scored_only")}</span>}
      {wantsPicture(question) && <span class="chip is-waiting">{t("wants_picture")}</span>}
    </>
  );
}

export function RightRate({ picks, reader }: Read & { picks: Picks }): VNode {
  const t = translator(QUESTION_TERMS, reader);
  const share = rightShare(picks);
  return share === null
    ? <span class="muted">{t("no_answers")}</span>
    : <b>{t("rate_of", { percent: Math.round(100 * share), sample: sampleOf(picks) })}</b>;
}

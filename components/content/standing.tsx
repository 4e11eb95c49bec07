import type { VNode } from "preact";
import { CONTENT } from "@/content/i18n/content.ts";
import { QUESTION_TERMS } from "@/content/i18n/question_terms.ts";
import { type Doubt, type Picks, sampleOf } from "@/lib/bank/answers/verdict.ts";
import type { Question } from "@/lib/bank/question.ts";
import { stateOf } from "@/lib/content/content.ts";
import { questionPath } from "@/lib/content/paths.ts";
import { type Powers, takeStep } from "@/lib/content/steps.ts";
import { Refusal } from "@/lib/i18n/refusal.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { tickOf } from "@/lib/review/bulk.ts";
import { reviewPath } from "@/lib/web/review.ts";
import { DoubtChip, type Read, RightRate, StateChips } from "./chips.tsx";
import { Keyed, langFor } from "./wordings.tsx";

interface Props extends Read {
  question: Question;
  picks: Picks;
  doubt?: Doubt;
  powers: Powers;
}

const STEPS = ["approve", "discard", "scored_only", "any_play", "withdraw", "reinstate"] as const;

/** A question's state and answers, and the steps that need no typing. */
export function Standing({ question, picks, doubt, powers, reader }: Props): VNode {
  const t = translator(CONTENT, reader);
  const term = translator(QUESTION_TERMS, reader);
  const steps = STEPS.filter((type) => !(takeStep(question, { type }, powers) instanceof Refusal))
    // An editor's own button approves what is in the form, which this one would leave behind.
    .filter((type) => type !== "approve" || !powers.edits);
  return (
    <section class="panel stack standing">
      <h2>{t("standing")}</h2>
      <p class="chips">
        <DoubtChip doubt={doubt} reader={reader} />
        <StateChips question={question} reader={reader} />
        <span class="chip">{term(`origin_${question.origin}`)}</span>
        <span class="chip">{term(`difficulty_${question.difficulty}`)}</span>
      </p>
      {question.note && (
        <p>
          <b>{t("note")}</b> <bdi>{question.note}</bdi>
        </p>
      )}
      <p>
        {term("right_rate")}: <RightRate picks={picks} reader={reader} />
      </p>
      {powers.edits && sampleOf(picks) > 0 && (
        <Keyed
          content={question}
          picks={picks}
          lang={langFor(question, reader.lang)}
          reader={reader}
        />
      )}
      <form class="row buttons" method="post" action={`${questionPath(question)}/step`}>
        <input type="hidden" name="question" value={tickOf(question)} />
        {powers.reviews && (stateOf(question) === "review" || doubt) && (
          <a class="button" href={reviewPath(undefined, question.id)}>{t("to_queue")}</a>
        )}
        {steps.map((step) => (
          <button key={step} type="submit" class="button" name="act" value={step}>
            {t(`do_${step}`)}
          </button>
        ))}
      </form>
    </section>
  );
}

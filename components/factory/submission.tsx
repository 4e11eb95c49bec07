import type { ComponentChildren, VNode } from "preact";
import { Art, Icon } from "@/components/ui/art.tsx";
import { FACTORY } from "@/content/i18n/factory.ts";
import type { Category } from "@/lib/bank/category.ts";
import { REWARD_COINS } from "@/lib/factory/limits.ts";
import type { Submission } from "@/lib/factory/submission.ts";
import { whenWas } from "@/lib/i18n/dates.ts";
import { direction, inLang } from "@/lib/i18n/lang.ts";
import { type Reader, translator } from "@/lib/i18n/translate.ts";
import { readableLink } from "@/lib/text/link.ts";

interface CardProps {
  submission: Submission;
  categories: Category[];
  now: number;
  reader: Reader;
}

const STATE_ART = {
  waiting: "hourglass-not-done",
  approved: "check-mark-button",
  rejected: "cross-mark",
};

/** A question with its key showing, under a label and over whatever is to be said or done. */
function SubmissionCard(
  { submission: { draft, at }, categories, now, reader, label, children }: CardProps & {
    label: VNode;
    children: ComponentChildren;
  },
): VNode {
  const t = translator(FACTORY, reader);
  const category = categories.find(({ id }) => id === draft.category);
  const written = { lang: draft.lang, dir: direction(draft.lang) };
  return (
    <li class="panel stack submission">
      <div class="row">
        {label}
        {category && (
          <span class="chip">
            <Art name={category.art} lazy />
            {inLang(category.name, reader.lang)}
          </span>
        )}
        <time class="muted" dateTime={new Date(at).toISOString()}>{whenWas(at, now, reader)}</time>
      </div>
      <p class="asked" {...written}>{t.digits(draft.text, draft.lang)}</p>
      <ul class="keyed" dir={written.dir}>
        {[draft.answer, ...draft.wrong].map((option, n) => (
          <li key={n} class={n === 0 ? "key" : undefined}>
            <Icon name={n === 0 ? "check" : "xmark"} />
            {n === 0 && <span class="unseen">{t("answer")}</span>}
            <bdi lang={draft.lang}>{t.digits(option, draft.lang)}</bdi>
          </li>
        ))}
      </ul>
      {draft.source && (
        <p class="muted">
          {t("source")} <bdi>{readableLink(draft.source)}</bdi>
        </p>
      )}
      {children}
    </li>
  );
}

/** A submission as its author follows it. */
export function OwnSubmission(props: CardProps): VNode {
  const { state, isFamiliar, isEdited, reason } = props.submission;
  const t = translator(FACTORY, props.reader);
  const label = (
    <span class="chip" data-state={state}>
      <Art name={STATE_ART[state]} />
      {t(state)}
    </span>
  );
  return (
    <SubmissionCard {...props} label={label}>
      {state === "waiting" && isFamiliar && <p class="outcome">{t("familiar")}</p>}
      {state === "approved" && (
        <p class="outcome">
          <Art name="coin" /> {t("paid", { coins: REWARD_COINS })} {isEdited && t("edited")}
        </p>
      )}
      {reason && (
        <p class="outcome">
          <b>{t("reason")}</b> <bdi>{reason}</bdi>
        </p>
      )}
    </SubmissionCard>
  );
}

import type { VNode } from "preact";
import { Icon } from "@/components/ui/art.tsx";
import { Field } from "@/components/ui/form.tsx";
import { FACTORY } from "@/content/i18n/factory.ts";
import { difficultyOfValue, USUAL_DIFFICULTY } from "@/lib/bank/import/difficulty.ts";
import { CARD_VALUES, type Difficulty } from "@/lib/bank/taxonomy.ts";
import { MOST_COUNTED } from "@/lib/factory/limits.ts";
import { explain } from "@/lib/i18n/explain.ts";
import { type Lang, LANGS } from "@/lib/i18n/lang.ts";
import { refuse } from "@/lib/i18n/refusal.ts";
import { type Reader, translator } from "@/lib/i18n/translate.ts";
import { type Place, queuePath } from "@/lib/web/factory.ts";
import { type CardProps, SubmissionCard } from "./submission.tsx";

export function DifficultyField(
  { chosen = USUAL_DIFFICULTY, reader }: { chosen?: Difficulty; reader: Reader },
): VNode {
  const t = translator(FACTORY, reader);
  return (
    <label class="field grow">
      <span>{t("difficulty")}</span>
      <select class="input" name="difficulty">
        {CARD_VALUES.map((value) => (
          <option
            key={value}
            value={difficultyOfValue(value)}
            selected={difficultyOfValue(value) === chosen}
          >
            {t(`level_${value}`)}
          </option>
        ))}
      </select>
    </label>
  );
}

export function RejectForm(
  { action, typed, isFaulty, reader }: {
    action: string;
    typed?: string;
    isFaulty?: boolean;
    reader: Reader;
  },
): VNode {
  const t = translator(FACTORY, reader);
  return (
    <form class="row deciding" method="post" action={action}>
      <input type="hidden" name="verdict" value="reject" />
      <Field
        label={t("reason_label")}
        name="reason"
        dir={typed ? "auto" : undefined}
        value={typed}
        required
        aria-invalid={isFaulty}
      />
      <button type="submit" class="button danger">{t("reject_sure")}</button>
    </form>
  );
}

export function LanguageFilter(
  { counts, place, reader }: { counts: Record<Lang, number>; place: Place; reader: Reader },
): VNode {
  const t = translator(FACTORY, reader);
  return (
    <nav class="row queue-filter" aria-label={t("written_in")}>
      {[undefined, ...LANGS].map((lang) => (
        <a
          key={lang}
          class={lang === place.in ? "button primary" : "button"}
          href={queuePath({ in: lang })}
          aria-current={lang === place.in || undefined}
        >
          {t(lang ? `lang_${lang}` : "all")}
          {lang && counts[lang] > 0 && (
            <b>{t.number(counts[lang])}{counts[lang] === MOST_COUNTED && "+"}</b>
          )}
        </a>
      ))}
    </nav>
  );
}

/** A submission in the queue, with all three ways to decide it. */
export function WaitingCard(
  { isOwn, place, ...card }: CardProps & { isOwn: boolean; place: Place },
): VNode {
  const { submission: { id, draft }, reader } = card;
  const t = translator(FACTORY, reader);
  const action = queuePath(place, id);
  return (
    <SubmissionCard {...card} label={<span class="chip">{t(`lang_${draft.lang}`)}</span>}>
      {isOwn
        ? <p class="outcome">{explain(refuse("own_submission"), reader).message}</p>
        : (
          <div class="row verdicts">
            <form class="row deciding" method="post" action={action}>
              <input type="hidden" name="verdict" value="approve" />
              <DifficultyField reader={reader} />
              <button type="submit" class="button primary">
                <Icon name="check" />
                {t("approve")}
              </button>
            </form>
            <a class="button" href={action}>
              <Icon name="pen" />
              {t("edit")}
            </a>
            <details>
              <summary class="button">
                <Icon name="xmark" />
                {t("reject")}
              </summary>
              <RejectForm action={action} reader={reader} />
            </details>
          </div>
        )}
    </SubmissionCard>
  );
}

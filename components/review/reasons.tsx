import type { VNode } from "preact";
import { DoubtChip, type Read } from "@/components/content/chips.tsx";
import { Differences } from "@/components/content/differences.tsx";
import { langFor } from "@/components/content/wordings.tsx";
import { QUESTION_TERMS } from "@/content/i18n/question_terms.ts";
import { REVIEW } from "@/content/i18n/review.ts";
import { SOLO_PLAY } from "@/content/i18n/solo_play.ts";
import { differences } from "@/lib/content/differences.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { isInReview, type Item } from "@/lib/review/queue.ts";

type Props = Read & { item: Item };

const MOST_PICTURES = 3;

/** Why an item is in the queue, in a word or two for each cause. */
export function WhyChips({ item, reader }: Props): VNode {
  const t = translator(REVIEW, reader);
  const { sent, question, reports, doubt } = item;
  return (
    <>
      <DoubtChip doubt={doubt} reader={reader} />
      {reports.length > 0 && (
        <span class="chip is-bad">{t("kind_reports", { count: reports.length })}</span>
      )}
      {sent && <span class="chip is-good">{t("kind_sent")}</span>}
      {isInReview(item) && (
        <span class="chip is-waiting">{t(question?.change ? "kind_change" : "kind_new")}</span>
      )}
    </>
  );
}

function Reports({ item: { reports }, reader }: Props): VNode {
  const t = translator(REVIEW, reader);
  const term = translator(QUESTION_TERMS, reader);
  const groups = [...Map.groupBy(reports, ({ reason }) => reason)];
  const pictures = [...new Set(reports.flatMap(({ picture }) => picture ?? []))];
  return (
    <section class="panel stack">
      <h2>{t("reports")}</h2>
      <ul class="stack">
        {groups.sort(([, a], [, b]) => b.length - a.length).map(([reason, group]) => (
          <li key={reason} class="row">
            <b class="chip is-bad">{t.number(group.length)}</b>
            <b>{translator(SOLO_PLAY, reader)(`reason_${reason}`)}</b>
            <span class="muted">
              {[
                ...new Set(group.map(({ lang }) =>
                  term(`lang_${lang}`)
                )),
              ].join(" · ")}
            </span>
          </li>
        ))}
      </ul>
      {pictures.slice(0, MOST_PICTURES).map((src) => (
        <figure key={src} class="still">
          <img src={src} alt={t("reported_picture")} />
        </figure>
      ))}
    </section>
  );
}

/** What the answers say against a question, in a sentence. */
export function DoubtLine({ item: { doubt, question }, reader }: Props): VNode | null {
  if (!doubt || !question) return null;
  const t = translator(REVIEW, reader);
  const wrong = question[langFor(question, reader.lang)]?.wrong;
  return (
    <p>
      {doubt.kind === "key"
        ? t("rival", { option: wrong?.[doubt.option - 1] ?? "" })
        : t("suggested", {
          level: translator(QUESTION_TERMS, reader)(`difficulty_${doubt.suggested}`),
        })}
    </p>
  );
}

/** The change that waits and the players' reports. */
export function Evidence({ item, reader }: Props): VNode {
  const { question, content, reports } = item;
  return (
    <>
      {question?.change && isInReview(item) && (
        <section class="panel stack">
          <h2>{translator(REVIEW, reader)("changes")}</h2>
          <Differences changed={differences(question, content)} reader={reader} />
        </section>
      )}
      {reports.length > 0 && <Reports item={item} reader={reader} />}
    </>
  );
}

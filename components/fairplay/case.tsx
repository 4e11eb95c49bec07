import type { VNode } from "preact";
import { FAIR_PLAY } from "@/content/i18n/fair_play.ts";
import { type Case, heldUntil } from "@/lib/fairplay/case.ts";
import { whenWas } from "@/lib/i18n/dates.ts";
import { type Reader, translator } from "@/lib/i18n/translate.ts";

interface Props {
  known: Case | null;
  now: number;
  reader: Reader;
}

/** Tells a player where they stand, if there is anything to tell. */
export function FairPlayNotice({ known, now, reader }: Props): VNode | null {
  if (!known || known.step === "cleared" || (known.step === "held" && heldUntil(known) <= now)) {
    return null;
  }
  const t = translator(FAIR_PLAY, reader);
  return (
    <p class="problem" role="status">
      {t(`step_${known.step}`)} <a class="link" href="/fair-play">{t("details")}</a>
    </p>
  );
}

/** The figures behind each finding are for moderators: they would teach a script what to avoid. */
export function Findings(
  { known, now, reader, withFigures }: Props & { withFigures?: boolean },
): VNode {
  const t = translator(FAIR_PLAY, reader);
  return (
    <ul class="stack">
      {known?.findings.map(({ pattern, at, accuracy, medianMs, spreadMs }, index) => (
        <li key={index}>
          <b>{t(pattern)}</b>
          <p class="muted">{whenWas(at, now, reader)}</p>
          {withFigures && (
            <p>
              {t("figures", {
                accuracy: Math.round(100 * accuracy),
                median: Math.round(medianMs),
                spread: Math.round(spreadMs),
              })}
            </p>
          )}
        </li>
      ))}
    </ul>
  );
}

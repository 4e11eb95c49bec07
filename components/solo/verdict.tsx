import type { VNode } from "preact";
import { Art, Icon } from "@/components/ui/art.tsx";
import { direction } from "@/lib/i18n/lang.ts";
import { HUNDREDTHS } from "@/lib/ranking/hundredths.ts";
import { reasonsFor } from "@/lib/reports/reasons.ts";
import type { Verdict as Kind } from "@/lib/solo/attempt.ts";
import type { RevealView } from "@/lib/solo/view.ts";
import { HELP_ART } from "./looks.ts";
import { MoveForm, type PlayProps, Plus } from "./parts.tsx";

const ART: Record<Kind, string> = {
  right: "party-popper",
  wrong: "broken-heart",
  timeout: "alarm-clock",
  skipped: HELP_ART.skip,
};
const GAINS = ["base", "speed", "combo"] as const;

function Report({ view, t }: PlayProps): VNode {
  return (
    <details class="report">
      <summary>
        <Icon name="flag" /> {t("report")}
      </summary>
      <MoveForm view={view} type="report" class="row">
        {reasonsFor(view.prompt.media).map((reason) => (
          <button key={reason} type="submit" name="reason" value={reason} class="button">
            {t(`reason_${reason}`)}
          </button>
        ))}
      </MoveForm>
    </details>
  );
}

interface Props extends PlayProps {
  reveal: RevealView;
  isReported: boolean | null;
}

/** How a question went, and why. No clock runs while it is read. */
export function Verdict({ view, t, reveal, isReported }: Props): VNode {
  const { verdict, gain, explanation, isLast } = reveal;
  const { lang } = view.prompt;
  const art = verdict === "wrong" && view.hearts === undefined ? "thinking-face" : ART[verdict];
  return (
    <section class={`verdict is-${verdict}`}>
      <div class="verdict-words" id="verdict">
        <div class="row">
          <Art name={art} />
          <h2>{t(verdict)}</h2>
          {GAINS.filter((part) => gain[part] > 0).map((part) => (
            <span key={part} class="chip">
              {t(`gain_${part}`)} <Plus>{t.number(gain[part] / HUNDREDTHS)}</Plus>
            </span>
          ))}
        </div>
        {verdict !== "right" && (
          <span class="unseen">{t("the_answer")}: {view.options[reveal.correct]}.</span>
        )}
        {explanation && <p lang={lang} dir={direction(lang)}>{t.digits(explanation, lang)}</p>}
      </div>
      <MoveForm view={view} type="next">
        <button type="submit" class="button primary big" aria-describedby="verdict" data-first>
          {t(isLast ? "to_result" : "next")}
        </button>
      </MoveForm>
      {isReported
        ? <p class="report" role="status">{t("reported")}</p>
        : isReported === false && <Report view={view} t={t} />}
    </section>
  );
}

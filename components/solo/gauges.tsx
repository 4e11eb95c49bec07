import type { ComponentChildren, VNode } from "preact";
import { Art } from "@/components/ui/art.tsx";
import { classes } from "@/components/ui/classes.ts";
import { HUNDREDTHS } from "@/lib/ranking/hundredths.ts";
import type { PlayProps } from "./parts.tsx";

/** Fewer right answers in a row than this are not worth showing. */
const LEAST_STREAK = 3;

export function Hearts({ view: { hearts, reveal }, t }: PlayProps): VNode | null {
  if (hearts === undefined) return null;
  const isHit = reveal?.verdict === "wrong" || reveal?.verdict === "timeout";
  return (
    <span class={classes("chip", "solo-hearts", isHit && "is-hit")}>
      <Art name="red-heart" alt={t("hearts")} />
      {t.number(hearts)}
    </span>
  );
}

/** How far the attempt has come, beside the clock. */
export function Gauges(
  { view, t, children }: PlayProps & { children: ComponentChildren },
): VNode {
  const { number, done, questions, points, streak } = view;
  return (
    <div class="solo-gauges">
      <div class="grow">
        <div class="row">
          <b class="grow">
            {questions ? t("question_of", { number, all: questions }) : t("question", { number })}
          </b>
          {streak >= LEAST_STREAK && (
            <span key={`streak ${streak}`} class="chip">
              <Art name="fire" alt={t("in_a_row")} />
              {t.number(streak)}
            </span>
          )}
          {points !== null && (
            <span key={`points ${points}`} class="chip">
              <Art name="gem-stone" alt={t("points")} />
              {t.number(points / HUNDREDTHS)}
            </span>
          )}
        </div>
        {questions && <i class="solo-meter" style={`--share:${done / questions}`} />}
      </div>
      <div class="solo-clock">{children}</div>
    </div>
  );
}

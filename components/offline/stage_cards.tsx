// The screens around a downloaded stage's questions.
import type { VNode } from "preact";
import { Stars } from "@/components/adventure/stars.tsx";

import { LOOKS } from "@/components/solo/looks.ts";
import { Card } from "@/components/solo/sky_card.tsx";
import { Art } from "@/components/ui/art.tsx";
import type { SOLO } from "@/content/i18n/solo.ts";
import { worldOf } from "@/content/worlds.ts";
import { currentStage, heartsOf, type Journey, mustWait } from "@/lib/adventure/journey.ts";
import type { Stage } from "@/lib/adventure/stages.ts";
import { starsFor } from "@/lib/adventure/stars.ts";
import type { Translate } from "@/lib/i18n/translate.ts";
import type { Attempt } from "@/lib/solo/attempt.ts";
import type { Standing } from "@/lib/solo/mode.ts";
import type { Framed } from "./frame.tsx";

export interface StageWords extends Pick<Framed, "o"> {
  t: Translate<keyof typeof SOLO>;
}

interface ListProps extends StageWords {
  rows: Stage[];
  standing: Standing<Journey>;
  play(row: Stage): void;
}

export function StageList({ rows, standing, play, t, o }: ListProps): VNode {
  const current = currentStage(standing.progress);
  const first = rows.find(({ stage }) => stage >= current)?.stage ?? current;
  return (
    <Card look={LOOKS.adventure} title={t("adventure")} lead={o("stage_terms")}>
      <p class="chip">
        <Art name="red-heart" alt={t("hearts")} />
        {t.number(heartsOf(standing))}
      </p>
      {mustWait(standing) && <b>{o("hearts_tomorrow")}</b>}
      {first > current && <b>{o("finish_first", { stage: current })}</b>}
      <ul class="stack stage-list">
        {rows.map((row) => (
          <li key={row.stage}>
            <button
              type="button"
              class={row.stage === current ? "button primary big" : "button"}
              disabled={row.stage > current || mustWait(standing)}
              onClick={() => play(row)}
            >
              {row.stage > current && <Art name="locked" />}
              {t(row.stage > current ? "stage" : "play_stage", { stage: row.stage })}
            </button>
          </li>
        ))}
      </ul>
    </Card>
  );
}

interface BreakProps extends StageWords {
  row: Stage;
  attempt: Attempt;
  standing: Standing<Journey>;
  goOn(): void;
}

export function StagePause({ row, attempt, standing, goOn, t, o }: BreakProps): VNode {
  return (
    <Card
      look={worldOf(row.stage)}
      emblem={<Art name="broken-heart" />}
      title={t("out_of_hearts")}
      lead={t("place_kept", { count: attempt.done, all: row.questions })}
    >
      {mustWait(standing)
        ? <b>{o("hearts_tomorrow")}</b>
        : (
          <button type="button" class="button primary big" onClick={goOn}>
            {t("take_hearts")}
          </button>
        )}
    </Card>
  );
}

export function StageResult({ row, attempt: { right }, goOn, t, o }: BreakProps): VNode {
  const { stage, questions } = row;
  return (
    <Card
      look={worldOf(stage)}
      emblem={<Stars count={starsFor(right, questions)} t={t} />}
      title={t("stage_done", { stage })}
      lead={`${t("right_answers")}: ${t("of", { count: right, all: questions })}`}
    >
      <p>{o("stage_terms")}</p>
      <button type="button" class="button primary big" onClick={goOn}>{o("onward")}</button>
    </Card>
  );
}

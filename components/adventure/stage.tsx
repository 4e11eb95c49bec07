import type { VNode } from "preact";
import { Figure, Figures, type LobbyProps, NewBadges, Start } from "@/components/solo/card.tsx";
import { Plus } from "@/components/solo/parts.tsx";
import { Card } from "@/components/solo/sky_card.tsx";
import { Art } from "@/components/ui/art.tsx";
import { SOLO } from "@/content/i18n/solo.ts";
import { worldOf } from "@/content/worlds.ts";
import { currentStage, heartsOf, type Journey, mustWait } from "@/lib/adventure/journey.ts";
import { playedRow } from "@/lib/adventure/mode.ts";
import { QUESTION_MS } from "@/lib/adventure/rules.ts";
import { type Stage, STAGES } from "@/lib/adventure/stages.ts";
import { starsFor } from "@/lib/adventure/stars.ts";
import { inLang } from "@/lib/i18n/lang.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { SECOND } from "@/lib/platform/clock.ts";
import { HUNDREDTHS } from "@/lib/ranking/hundredths.ts";
import type { Attempt } from "@/lib/solo/attempt.ts";
import { HelpChoice, Onward, stagePath } from "./onward.tsx";
import { Stars } from "./stars.tsx";

type Props = LobbyProps<Journey> & { row: Stage };

function Opening(props: Props): VNode {
  const { reader, look, standing, row: { stage, questions, hearts } } = props;
  const t = translator(SOLO, reader);
  const isLocked = stage > currentStage(standing.progress);
  // A stage that was finished offline has stars, and no attempt to show.
  const best = standing.progress.stars[stage - 1];
  return (
    <Card
      look={look}
      emblem={isLocked ? <Art name="locked" /> : best ? <Stars count={best} t={t} /> : undefined}
      title={t("stage", { stage })}
      lead={inLang(worldOf(stage).name, reader.lang)}
    >
      <Figures>
        <Figure art="scroll" name={t("questions")}>{t.number(questions)}</Figure>
        <Figure art="stopwatch" name={t("seconds_each")}>{t.number(QUESTION_MS / SECOND)}</Figure>
        {!best && <Figure art="red-heart" name={t("hearts_prize")}>{t.number(hearts)}</Figure>}
      </Figures>
      <p>{t(isLocked ? "stage_locked" : best ? "replay_rule" : "stars_rule")}</p>
      {!isLocked && <Onward {...props} stage={stage} label={t("start")} />}
      <a class="button" href="/adventure">{t("map")}</a>
    </Card>
  );
}

function Pause(props: Props & { attempt: Attempt }): VNode {
  const { reader, look, standing, attempt, row: { stage, questions } } = props;
  const t = translator(SOLO, reader);
  const isOut = heartsOf(standing) === 0;
  return (
    <Card
      look={look}
      emblem={isOut ? <Art name="broken-heart" /> : undefined}
      title={isOut ? t("out_of_hearts") : t("stage", { stage })}
      lead={t("place_kept", { count: attempt.done, all: questions })}
    >
      <Onward {...props} stage={stage} label={t("resume")} />
      <a class="button" href="/adventure">{t("map")}</a>
    </Card>
  );
}

function Result(props: Props & { attempt: Attempt }): VNode {
  const { reader, look, standing, attempt, row: { stage, questions, hearts } } = props;
  const { right, earned, badges } = attempt;
  const t = translator(SOLO, reader);
  const next = currentStage(standing.progress);
  // Only a first finish wins hearts.
  const isReplay = earned.hearts === undefined;
  const hasNext = next <= STAGES.length;
  return (
    <Card
      look={look}
      emblem={<Stars count={starsFor(right, questions)} t={t} />}
      title={t("stage_done", { stage })}
      lead={`${t("right_answers")}: ${t("of", { count: right, all: questions })}`}
    >
      <Figures>
        <Figure art="gem-stone" name={t("competition")}>
          <Plus>{t.number((earned.competition ?? 0) / HUNDREDTHS)}</Plus>
        </Figure>
        <Figure art="sports-medal" name={t("achievement")}>
          <Plus>{t.number(earned.achievement ?? 0)}</Plus>
        </Figure>
        {!isReplay && (
          <Figure art="red-heart" name={t("hearts")}>
            <Plus>{t.number(hearts)}</Plus>
          </Figure>
        )}
      </Figures>
      {isReplay && <p>{t("replay_rule")}</p>}
      <NewBadges badges={badges} reader={reader} />
      {hasNext && <Onward {...props} stage={next} label={t("play_stage", { stage: next })} />}
      <HelpChoice reader={reader} journey={standing.progress} />
      <div class="row centre">
        <a class="button" href="/adventure">{t("map")}</a>
        {!mustWait(standing) && <Start path={stagePath(stage)} isMain={false}>{t("again")}</Start>}
      </div>
    </Card>
  );
}

export function StageLobby(props: Props): VNode {
  const { attempt } = props;
  if (!attempt) return <Opening {...props} />;
  const row = playedRow(props.row, attempt);
  return attempt.isOver
    ? <Result {...props} attempt={attempt} row={row} />
    : <Pause {...props} attempt={attempt} row={row} />;
}

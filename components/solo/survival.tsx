import type { VNode } from "preact";
import { Art } from "@/components/ui/art.tsx";
import { SOLO } from "@/content/i18n/solo.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { HUNDREDTHS } from "@/lib/ranking/hundredths.ts";
import { type Records, RUN_BADGES } from "@/lib/survival/mode.ts";
import { Figure, Figures, Goals, type LobbyProps, NewBadges, Start } from "./card.tsx";
import { Card } from "./sky_card.tsx";

export function SurvivalLobby({ reader, look, attempt, standing }: LobbyProps<Records>): VNode {
  const t = translator(SOLO, reader);
  const { progress, balances } = standing;
  const run = attempt?.isOver ? attempt : null;
  const isRecord = Boolean(run?.earned.survival);
  const record = (
    <Figure art="trophy" name={t("record")}>
      {t.number((balances.survival ?? 0) / HUNDREDTHS)}
    </Figure>
  );
  return (
    <>
      <Card
        look={look}
        emblem={isRecord ? <Art name="trophy" /> : undefined}
        title={t(run ? isRecord ? "new_record" : "run_over" : "survival")}
        lead={t("survival_tagline")}
      >
        {run
          ? (
            <Figures>
              <Figure art="gem-stone" name={t("run_points")}>
                {t.number(run.points / HUNDREDTHS)}
              </Figure>
              <Figure art="check-mark-button" name={t("right_answers")}>
                {t.number(run.right)}
              </Figure>
              {record}
            </Figures>
          )
          : <p>{t("survival_rules")}</p>}
        <NewBadges badges={run?.badges ?? []} reader={reader} />
        <Start path="/survival">{t(run ? "again" : attempt ? "resume" : "start")}</Start>
        <a class="button" href="/leaderboards?board=survival">{t("leaderboards")}</a>
      </Card>
      {progress.runs > 0 && (
        <Figures>
          <Figure art="bullseye" name={t("most_right")}>{t.number(progress.mostRight)}</Figure>
          <Figure art="chequered-flag" name={t("runs")}>{t.number(progress.runs)}</Figure>
        </Figures>
      )}
      <Goals reader={reader} badges={RUN_BADGES} reached={progress.mostRight} goal="run_goal" />
    </>
  );
}

import type { VNode } from "preact";
import { SOLO } from "@/content/i18n/solo.ts";
import { DAILY_QUESTIONS, DAILY_REWARD, STREAK_BADGES } from "@/lib/daily/mode.ts";
import { lengthOn, type Streak } from "@/lib/daily/streak.ts";
import { whenWillBe } from "@/lib/i18n/dates.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { Figure, Figures, Goals, type LobbyProps, NewBadges, Start } from "./card.tsx";
import { Plus } from "./parts.tsx";
import { Card } from "./sky_card.tsx";

export function DailyLobby(props: LobbyProps<Streak>): VNode {
  const { reader, look, attempt, nextDayAt, standing: { progress, today, now } } = props;
  const t = translator(SOLO, reader);
  const result = attempt?.isOver ? attempt : null;
  const isDone = progress.lastDay === today;
  const wait = t("daily_next", { when: whenWillBe(nextDayAt, now, reader) });
  return (
    <>
      <Card
        look={look}
        title={t(result ? "daily_done" : "daily")}
        lead={isDone ? wait : t("daily_tagline")}
      >
        {result
          ? (
            <Figures>
              <Figure art="check-mark-button" name={t("right_answers")}>
                {t("of", { count: result.right, all: DAILY_QUESTIONS })}
              </Figure>
              <Figure art="sports-medal" name={t("achievement")}>
                <Plus>{t.number(result.earned.achievement ?? 0)}</Plus>
              </Figure>
            </Figures>
          )
          : <p>{t("daily_rules", { count: DAILY_REWARD })}</p>}
        <NewBadges badges={result?.badges ?? []} reader={reader} />
        {isDone
          ? <a class="button primary big" href="/adventure">{t("adventure")}</a>
          : <Start path="/daily">{t("start")}</Start>}
      </Card>
      {progress.days > 0 && (
        <Figures>
          <Figure art="fire" name={t("streak")}>{t.number(lengthOn(progress, today))}</Figure>
          <Figure art="trophy" name={t("best_streak")}>{t.number(progress.best)}</Figure>
          <Figure art="spiral-calendar" name={t("days_played")}>{t.number(progress.days)}</Figure>
        </Figures>
      )}
      <Goals reader={reader} badges={STREAK_BADGES} reached={progress.best} goal="streak_goal" />
    </>
  );
}

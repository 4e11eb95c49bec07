import type { VNode } from "preact";
import { Art, Icon } from "@/components/ui/art.tsx";
import { DASHBOARD } from "@/content/i18n/family_dashboard.ts";
import { bandAt, type Child } from "@/lib/family/child.ts";
import { type Reader, translator } from "@/lib/i18n/translate.ts";
import type { Week } from "@/lib/parenting/report.ts";
import { SECTIONS } from "./frame.tsx";
import { EffortFigures } from "./learning.tsx";
import { ChildCard, NoChildren } from "./parts.tsx";

interface Props {
  reader: Reader;
  now: number;
  weeks: { child: Child; week: Week }[];
  waiting: number;
  teens: number;
  canHandOver: boolean;
  isOnChildDevice: boolean;
}

export function Overview(props: Props): VNode {
  const { reader, now, weeks, waiting, teens, canHandOver, isOnChildDevice } = props;
  const t = translator(DASHBOARD, reader);
  const counts = [["tasks", "tasks_waiting", waiting], ["teens", "teens_linked", teens]] as const;
  return (
    <>
      <div class="halves">
        {counts.map(([section, words, count]) =>
          count > 0 && (
            <a key={section} class="panel fact plain" href={SECTIONS[section].path}>
              <Art name={SECTIONS[section].art} />
              <b>{t(words, { count })}</b>
            </a>
          )
        )}
      </div>
      {weeks.length === 0
        ? <NoChildren reader={reader} />
        : (
          <form class="row even" method="post" action="/family/devices">
            {weeks.map(({ child }) => (
              <input key={child.id} type="hidden" name="children" value={child.id} />
            ))}
            {canHandOver && weeks.length > 1 && (
              <button type="submit" class="button primary" name="act" value="hand_over">
                {t("all_play_here")}
              </button>
            )}
            <a class="button" href="/family/children#add">
              <Icon name="plus" />
              {t("add")}
            </a>
          </form>
        )}
      <div class="halves">
        {weeks.map(({ child, week }) => (
          <ChildCard key={child.id} reader={reader} child={child} now={now}>
            {bandAt(child, now) === "grown" && <p class="notice">{t("grown_is")}</p>}
            <form class="row even" method="post" action="/family/devices">
              <input type="hidden" name="children" value={child.id} />
              {canHandOver && (
                <button type="submit" class="button primary" name="act" value="hand_over">
                  {t("play_here")}
                </button>
              )}
              <button type="submit" class="button" name="act" value="code">
                {t("link_other")}
              </button>
            </form>
            <div class="row spread">
              <h3>{t("this_week")}</h3>
              <a class="link" href={`/family/progress?child=${child.id}`}>{t("progress")}</a>
            </div>
            <EffortFigures reader={reader} effort={week} />
          </ChildCard>
        ))}
      </div>
      {weeks.length > 0 && canHandOver && !isOnChildDevice && (
        <p class="muted">{t("hand_over_is")}</p>
      )}
    </>
  );
}

import type { VNode } from "preact";
import { Badges } from "@/components/ranking/badges.tsx";
import { Art } from "@/components/ui/art.tsx";
import { Fact } from "@/components/ui/page.tsx";
import { BADGES } from "@/content/badges.ts";
import { TEENS } from "@/content/i18n/family_teens.ts";
import { RANKS } from "@/content/ranks.ts";
import { inLang } from "@/lib/i18n/lang.ts";
import { type Reader, translator } from "@/lib/i18n/translate.ts";
import { MILESTONES } from "@/lib/parenting/milestones.ts";
import type { TeenView } from "@/lib/parenting/teen_view.ts";
import { at } from "@/lib/platform/list.ts";
import { HUNDREDTHS } from "@/lib/ranking/hundredths.ts";
import { rankIndexOf } from "@/lib/ranking/ranks.ts";
import { EffortFigures, Subjects } from "./learning.tsx";
import { Figures } from "./parts.tsx";

interface Props {
  reader: Reader;
}

/** What both sides agree to. */
export function SupervisionTerms({ reader }: Props): VNode {
  const t = translator(TEENS, reader);
  return (
    <>
      <Fact art="eyes" name={t("seen")}>{t("seen_is")}</Fact>
      <Fact art="trophy" name={t("ranked")}>{t("ranked_is")}</Fact>
    </>
  );
}

export function Reward({ reader, of }: Props & { of: keyof typeof MILESTONES }): VNode {
  const { points, badge } = MILESTONES[of];
  return (
    <p class="row centre">
      <span class="chip toned tone-0">
        <Art name="gem-stone" />
        {translator(TEENS, reader)("reward", { points })}
      </span>
      <span class="chip toned tone-4">
        <Art name={BADGES[badge].art} />
        {inLang(BADGES[badge].name, reader.lang)}
      </span>
    </p>
  );
}

export function TeenRecord({ reader, teen }: Props & { teen: TeenView }): VNode {
  const t = translator(TEENS, reader);
  const { balances, records, badges, childhood } = teen;
  const rank = at(RANKS, rankIndexOf(balances.competition, balances.answers));
  return (
    <>
      <Figures
        figures={[
          [t("achievement"), t.number(balances.achievement)],
          [t("stages"), t.number(records.stages)],
          [t("bestRun"), t.number(records.bestRun)],
          [t("bestStreak"), t.number(records.bestStreak)],
        ]}
      />
      <div class="halves">
        <div class="panel">
          <Fact art={rank.art} name={inLang(rank.name, reader.lang)}>
            {t("competition", { points: Math.floor(balances.competition / HUNDREDTHS) })}
          </Fact>
        </div>
        <Badges badges={badges} reader={reader} />
      </div>
      {childhood.answers > 0 && (
        <section class="panel stack">
          <h2>{t("childhood")}</h2>
          <EffortFigures reader={reader} effort={childhood} />
          <Subjects reader={reader} effort={childhood} />
        </section>
      )}
    </>
  );
}

export function HonourLink({ reader }: Props): VNode {
  return (
    <a class="button" href="/family/honour">
      <Art name="shooting-star" />
      {translator(TEENS, reader)("honour")}
    </a>
  );
}

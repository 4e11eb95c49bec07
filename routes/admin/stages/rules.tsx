import { page } from "fresh";
import { AdminPage } from "@/components/admin/page.tsx";
import { RankList } from "@/components/ranking/board.tsx";
import { RULE_NUMBERS } from "@/content/i18n/rule_numbers.ts";
import { DAILY_HEARTS, FIRST_HEARTS, STAGES_PER_HELP } from "@/lib/adventure/journey.ts";
import { QUESTION_MS } from "@/lib/adventure/rules.ts";
import { STARS } from "@/lib/adventure/stars.ts";
import { DAILY_QUESTIONS, DAILY_REWARD } from "@/lib/daily/mode.ts";
import * as duels from "@/lib/duels/numbers.ts";
import { type Params, translator } from "@/lib/i18n/translate.ts";
import { STARTING_COINS } from "@/lib/ledger/coins.ts";
import { HOUR, SECOND } from "@/lib/platform/clock.ts";
import { HUNDREDTHS } from "@/lib/ranking/hundredths.ts";
import { COMBO_LENGTH, COMBO_POINTS, RIGHT_POINTS, SPEED_BONUSES } from "@/lib/solo/points.ts";
import { LIVES, SURVIVAL_MS } from "@/lib/survival/mode.ts";
import { define, dress } from "@/lib/web/define.ts";

type Rule = [name: keyof typeof RULE_NUMBERS, value: number, params?: Params];

const GROUPS: [title: keyof typeof RULE_NUMBERS, rules: Rule[]][] = [
  ["adventure", [
    ["seconds", QUESTION_MS / SECOND],
    ["first_hearts", FIRST_HEARTS],
    ["daily_hearts", DAILY_HEARTS],
    ["stages_per_help", STAGES_PER_HELP],
    ["right_points", RIGHT_POINTS / HUNDREDTHS],
    ...SPEED_BONUSES.map((
      { quarters, points },
    ): Rule => ["speed", points / HUNDREDTHS, { percent: 25 * quarters }]),
    ["combo", COMBO_POINTS / HUNDREDTHS, { count: COMBO_LENGTH }],
    ...STARS.map(({ achievement, ...params }): Rule => ["stars", achievement, params]),
  ]],
  ["survival", [["seconds", SURVIVAL_MS / SECOND], ["lives", LIVES]]],
  ["daily", [["questions", DAILY_QUESTIONS], ["daily_reward", DAILY_REWARD]]],
  ["duels", [
    ["questions", duels.QUESTIONS],
    ["seconds", duels.QUESTION_MS / SECOND],
    ["turn_hours", duels.TURN_MS / HOUR],
    ["starting_coins", STARTING_COINS],
  ]],
];

export const handler = define.handlers({
  GET(ctx) {
    dress(ctx, translator(RULE_NUMBERS, ctx.state.reader)("title"), "admin", "admin_stages");
    return page(null);
  },
});

export default define.page(({ state, url }) => {
  const t = translator(RULE_NUMBERS, state.reader);
  return (
    <AdminPage state={state} url={url} title={t("title")} lead={t("lead")}>
      <div class="rule-groups">
        {GROUPS.map(([title, rules]) => (
          <section key={title} class="panel">
            <h2>{t(title)}</h2>
            <dl>
              {rules.map(([name, value, params], index) => (
                <div key={index}>
                  <dt>{t(name, params)}</dt>
                  <dd>{t.number(value)}</dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
      <h2>{t("ranks")}</h2>
      <RankList reader={state.reader} />
    </AdminPage>
  );
});

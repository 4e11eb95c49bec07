import { page } from "fresh";
import type { VNode } from "preact";
import { AdminPage } from "@/components/admin/page.tsx";
import { Findings } from "@/components/fairplay/case.tsx";
import { PlayerLink } from "@/components/support/player_link.tsx";
import { Icon } from "@/components/ui/art.tsx";
import { Field, Problem } from "@/components/ui/form.tsx";
import { Empty } from "@/components/ui/page.tsx";
import { FAIR_PLAY } from "@/content/i18n/fair_play.ts";
import { latestAnswers, type LoggedAnswer } from "@/lib/fairplay/log.ts";
import { RUN_LENGTH } from "@/lib/fairplay/patterns.ts";
import {
  decide,
  type Decision,
  decisionSchema,
  MAX_REASON_LENGTH,
  verdictsFor,
  type WaitingCase,
  waitingCases,
} from "@/lib/fairplay/review.ts";
import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { type Reader, translator } from "@/lib/i18n/translate.ts";
import { profileOf } from "@/lib/players/profile.ts";
import { readForm } from "@/lib/web/body.ts";
import { type Ctx, define, dress, seeOther, type Shown } from "@/lib/web/define.ts";
import { formProblem } from "@/lib/web/problems.ts";

interface ShownCase extends WaitingCase {
  name?: string;
  answers: LoggedAnswer[];
  /** The reason that a refused decision had. */
  typed?: string;
}

async function queuePage(
  ctx: Ctx,
  refusal?: Refusal,
  sent?: Decision,
): Promise<Shown<{ cases: ShownCase[]; problem?: string }>> {
  const { services: { kv }, reader } = ctx.state;
  const cases = await Promise.all((await waitingCases(kv)).map(async (waiting) => ({
    ...waiting,
    name: (await profileOf(kv, waiting.player))?.name,
    answers: await latestAnswers(kv, waiting.player, RUN_LENGTH),
    typed: sent?.player === waiting.player ? sent.reason : undefined,
  })));
  const { problem, status } = formProblem(ctx, refusal);
  dress(ctx, translator(FAIR_PLAY, reader)("queue"), "admin", "admin_people");
  return page({ cases, problem }, { status });
}

export const handler = define.handlers({
  GET: (ctx) => queuePage(ctx),

  async POST(ctx) {
    const { data: decision } = decisionSchema.safeParse(
      Object.fromEntries(await readForm(ctx.req)),
    );
    const refusal = decision
      ? await decide(ctx.state.services, ctx.state.playerId, decision)
      : refuse("bad_request");
    return refusal ? queuePage(ctx, refusal, decision) : seeOther(ctx, "/admin/fair-play");
  },
});

function CaseForm(
  { shown, now, reader }: { shown: ShownCase; now: number; reader: Reader },
): VNode {
  const t = translator(FAIR_PLAY, reader);
  return (
    <form class="panel stack" method="post">
      <div class="row spread">
        <h2>
          <PlayerLink player={shown.player} name={shown.name} reader={reader} />
        </h2>
        <span class="chip">{t(`chip_${shown.step}`)}</span>
      </div>
      <Findings known={shown} now={now} reader={reader} withFigures />
      <h3>{t("latest")}</h3>
      <ul class="row">
        {shown.answers.map(({ right, elapsedMs }, index) => (
          <li key={index} class="chip">
            <Icon name={right ? "check" : "xmark"} />
            <span class="unseen">{t(right ? "right" : "wrong")}</span>
            {t.digits((elapsedMs / 1000).toFixed(2))}
          </li>
        ))}
      </ul>
      {shown.appeal && <p class="panel" dir="auto">{shown.appeal.text}</p>}
      <input type="hidden" name="player" value={shown.player} />
      <input type="hidden" name="version" value={shown.version} />
      <Field
        label={t("reason")}
        name="reason"
        value={shown.typed}
        maxLength={MAX_REASON_LENGTH}
        required
      />
      {/* Enter in the box must not pick a verdict. */}
      <button type="submit" disabled hidden />
      <div class="row">
        {verdictsFor(shown).map((verdict) => (
          <button
            key={verdict}
            type="submit"
            class={verdict === "clear" ? "button primary" : "button danger"}
            name="verdict"
            value={verdict}
          >
            {t(`verdict_${verdict}`)}
          </button>
        ))}
      </div>
    </form>
  );
}

export default define.page<typeof handler>(
  ({ data: { cases, problem }, state, url }) => {
    const { reader, services } = state;
    const t = translator(FAIR_PLAY, reader);
    return (
      <AdminPage state={state} url={url} title={t("queue")}>
        <Problem message={problem} />
        {cases.length === 0 && (
          <Empty art="check-mark-button">
            <p>{t("queue_empty")}</p>
          </Empty>
        )}
        {cases.map((shown) => (
          <CaseForm key={shown.player} shown={shown} now={services.clock.now()} reader={reader} />
        ))}
      </AdminPage>
    );
  },
);

import { page } from "fresh";
import { AppealForm } from "@/components/fairplay/appeal_form.tsx";
import { Notice, Problem } from "@/components/ui/form.tsx";
import { Empty, Heading, Page } from "@/components/ui/page.tsx";
import { CONDUCT } from "@/content/i18n/conduct.ts";
import { appealBan, banOf, MAX_APPEAL_LENGTH } from "@/lib/bans/bans.ts";
import type { Ban } from "@/lib/bans/store.ts";
import { exactlyWhen, whenWillBe } from "@/lib/i18n/dates.ts";
import type { Refusal } from "@/lib/i18n/refusal.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { type Ctx, define, dress, seeOther, type Shown } from "@/lib/web/define.ts";
import { formProblem } from "@/lib/web/problems.ts";
import { readFields } from "@/lib/web/staff_forms.ts";

interface Data {
  ban: Ban | null;
  typed: string;
  problem?: string;
}

async function banPage(ctx: Ctx, typed = "", refusal?: Refusal): Promise<Shown<Data>> {
  const { services, playerId, reader } = ctx.state;
  const { problem, status } = formProblem(ctx, refusal);
  const ban = await banOf(services, playerId);
  dress(ctx, translator(CONDUCT, reader)(ban ? "banned" : "not_banned"));
  return page({ ban, typed, problem }, { status });
}

export const handler = define.handlers({
  GET: (ctx) => banPage(ctx),

  async POST(ctx) {
    const { text } = await readFields(ctx, ["text"]);
    const refusal = await appealBan(ctx.state.services, ctx.state.playerId, text);
    return refusal ? banPage(ctx, text, refusal) : seeOther(ctx, "/banned");
  },
});

export default define.page<typeof handler>(({ data: { ban, typed, problem }, state, url }) => {
  const { reader, device, services: { clock, settings } } = state;
  const t = translator(CONDUCT, reader);
  if (!ban) {
    return (
      <Page reader={reader} url={url} width="narrow">
        <Empty art="check-mark-button">
          <h1>{t("not_banned")}</h1>
          <a class="button primary big" href="/">{t("to_games")}</a>
        </Empty>
      </Page>
    );
  }
  const ends = {
    when: whenWillBe(ban.until, clock.now(), reader),
    date: exactlyWhen(ban.until, settings.LAMMA_TIME_ZONE, reader),
  };
  return (
    <Page reader={reader} url={url} width="narrow">
      <Heading art="hourglass-not-done" title={t("banned")} />
      <section class="panel stack">
        <p>
          <b>{t("ban_ends", ends)}</b>
        </p>
        <p>
          {t("ban_reason")} <bdi>{ban.reason}</bdi>
        </p>
        <p class="muted">{t("progress_kept")}</p>
      </section>
      <Problem message={problem} />
      {ban.appeal
        ? <Notice>{t(`appeal_${ban.appeal.state}`)}</Notice>
        : <AppealForm t={t} typed={typed} maxLength={MAX_APPEAL_LENGTH} />}
      {device && <a class="button" href="/account/data">{t("your_data")}</a>}
    </Page>
  );
});

import { page } from "fresh";
import { z } from "zod";
import { Done } from "@/components/admin/done.tsx";
import { AdminPage } from "@/components/admin/page.tsx";
import { NoticeEditor, OutsideServices } from "@/components/site/settings.tsx";
import { Problem } from "@/components/ui/form.tsx";
import { OWNER } from "@/content/i18n/owner.ts";
import { outsideStatus } from "@/lib/admin/outside_status.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { wallClockOf } from "@/lib/platform/wall_clock.ts";
import {
  type NoticeForm,
  noticeFormSchema,
  noticeFrom,
  runningNotice,
  setNotice,
} from "@/lib/site/notice.ts";
import type { Notice } from "@/lib/site/options.ts";
import { readForm } from "@/lib/web/body.ts";
import { type Ctx, define, dress, seeOther, type Shown } from "@/lib/web/define.ts";
import { formProblem } from "@/lib/web/problems.ts";

const actSchema = z.enum(["post", "stop"]);

interface Data {
  running: Notice | null;
  form: NoticeForm;
  problem?: string;
}

async function settingsPage(ctx: Ctx, refusal?: Refusal, typed?: NoticeForm): Promise<Shown<Data>> {
  const { services: { site, clock, settings }, reader } = ctx.state;
  await site.reload();
  const running = runningNotice(site.options, clock.now());
  const ends = running?.endsAt ? wallClockOf(running.endsAt, settings.LAMMA_TIME_ZONE) : "";
  const form = typed ?? noticeFormSchema.parse({ ...running?.texts, ends });
  const { problem, status } = formProblem(ctx, refusal);
  dress(ctx, translator(OWNER, reader)("settings"), "admin", "owner");
  return page({ running, form, problem }, { status });
}

export const handler = define.handlers({
  GET: (ctx) => settingsPage(ctx),

  async POST(ctx) {
    const { services, playerId } = ctx.state;
    const fields = Object.fromEntries(await readForm(ctx.req));
    const form = noticeFormSchema.parse(fields);
    const { data: act } = actSchema.safeParse(fields.act);
    if (!act) return settingsPage(ctx, refuse("bad_request"), form);
    const { clock, settings } = services;
    const notice = act === "stop" ? null : noticeFrom(form, clock.now(), settings.LAMMA_TIME_ZONE);
    if (notice instanceof Refusal) return settingsPage(ctx, notice, form);
    await setNotice(services, playerId, notice);
    return seeOther(ctx, "/admin/settings?done=saved");
  },
});

export default define.page<typeof handler>(({ data: { running, form, problem }, state, url }) => {
  const { reader, services: { settings } } = state;
  const t = translator(OWNER, reader);
  return (
    <AdminPage state={state} url={url} title={t("settings")}>
      {problem ? <Problem message={problem} /> : <Done url={url} t={t} />}
      <div class="pair">
        <NoticeEditor t={t} running={running} form={form} zone={settings.LAMMA_TIME_ZONE} />
        <OutsideServices t={t} services={outsideStatus(settings)} />
      </div>
    </AdminPage>
  );
});

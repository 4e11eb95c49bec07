import { page } from "fresh";
import { z } from "zod";
import { AdminPage } from "@/components/admin/page.tsx";
import { Coverage, DryPools } from "@/components/dashboard/bank.tsx";
import { Games, Headlines, type Traffic, Visitors } from "@/components/dashboard/traffic.tsx";
import { OwnSections, Queues } from "@/components/dashboard/work.tsx";
import { DASHBOARD } from "@/content/i18n/dashboard.ts";
import { coverageOf } from "@/lib/admin/coverage.ts";
import { queuesFor } from "@/lib/admin/queues.ts";
import { LANGS } from "@/lib/i18n/lang.ts";
import { translator } from "@/lib/i18n/translate.ts";
import type { Services } from "@/lib/services.ts";
import { DAYS_SHOWN, latestCounts } from "@/lib/site/counts.ts";
import { PERIODS } from "@/lib/site/periods.ts";
import { can } from "@/lib/staff/roles.ts";
import { define, dress } from "@/lib/web/define.ts";
import { siteGameFaces } from "@/routes/(_shared)/game_faces.ts";

const LONGER_PERIODS_SHOWN = 12;

async function trafficOf(services: Services): Promise<Traffic> {
  await services.site.recorder.flush();
  const [day, week, month] = await Promise.all([
    latestCounts(services, "day", DAYS_SHOWN),
    latestCounts(services, "week", LONGER_PERIODS_SHOWN),
    latestCounts(services, "month", LONGER_PERIODS_SHOWN),
  ]);
  return { day, week, month };
}

export const handler = define.handlers({
  async GET(ctx) {
    const { services, reader, role = null } = ctx.state;
    const query = ctx.url.searchParams;
    const period = z.enum(PERIODS).catch("day").parse(query.get("by"));
    const lang = z.enum(LANGS).catch(reader.lang).parse(query.get("bank"));
    const queues = await queuesFor(services, role);
    const charts = can(role, "view_dashboard")
      ? {
        traffic: await trafficOf(services),
        shares: coverageOf(await services.bank.everyShelf(), lang),
      }
      : null;
    dress(ctx, translator(DASHBOARD, reader)("title"), "admin", "dashboard");
    return page({ charts, period, lang, queues });
  },
});

export default define.page<typeof handler>(({ data, state, url }) => {
  const { charts, period, lang, queues } = data;
  const t = translator(DASHBOARD, state.reader);
  if (!charts) {
    return (
      <AdminPage state={state} url={url} title={t("title")} lead={t("your_sections")}>
        <OwnSections t={t} role={state.role ?? null} />
        <Queues t={t} queues={queues} />
      </AdminPage>
    );
  }
  const { traffic, shares } = charts;
  return (
    <AdminPage state={state} url={url} title={t("title")}>
      <Headlines t={t} traffic={traffic} />
      <div class="cards">
        <Queues t={t} queues={queues} />
        <Visitors {...{ t, traffic, url, period }} />
        <Games t={t} traffic={traffic} games={siteGameFaces(t)} />
        <Coverage {...{ t, url, lang, shares }} />
        <DryPools t={t} days={traffic.day} />
      </div>
    </AdminPage>
  );
});

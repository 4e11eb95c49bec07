import { page } from "fresh";
import { z } from "zod";
import { Done } from "@/components/admin/done.tsx";
import { AdminPage } from "@/components/admin/page.tsx";
import { Pager } from "@/components/admin/pager.tsx";
import { Table } from "@/components/admin/table.tsx";
import { PlayerLink } from "@/components/support/player_link.tsx";
import { Problem } from "@/components/ui/form.tsx";
import { Empty } from "@/components/ui/page.tsx";
import { SUPPORT } from "@/content/i18n/support.ts";
import { resetName } from "@/lib/accounts/reset_name.ts";
import { whenWas } from "@/lib/i18n/dates.ts";
import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { dismissName, type NameReport, reportedNames } from "@/lib/reports/names.ts";
import { type Ctx, define, dress, seeOther, type Shown } from "@/lib/web/define.ts";
import { pageOf } from "@/lib/web/paging.ts";
import { formProblem } from "@/lib/web/problems.ts";
import { idSchema, readFields } from "@/lib/web/staff_forms.ts";

const REPORTS_SHOWN = 25;
const formSchema = z.object({
  act: z.enum(["dismiss", "reset"]),
  player: idSchema,
  name: z.string(),
});

async function queuePage(
  ctx: Ctx,
  refusal?: Refusal,
): Promise<Shown<{ reports: NameReport[]; problem?: string }>> {
  const { services: { kv }, reader } = ctx.state;
  const { problem, status } = formProblem(ctx, refusal);
  dress(ctx, translator(SUPPORT, reader)("names"), "admin", "admin_people");
  return page({ reports: await reportedNames(kv), problem }, { status });
}

export const handler = define.handlers({
  GET: (ctx) => queuePage(ctx),

  async POST(ctx) {
    const { services, playerId } = ctx.state;
    const { data: form } = formSchema.safeParse(await readFields(ctx, ["act", "player", "name"]));
    if (!form) return queuePage(ctx, refuse("bad_request"));
    const refusal = await (form.act === "reset" ? resetName : dismissName)(
      services,
      playerId,
      form,
    );
    return refusal ? queuePage(ctx, refusal) : seeOther(ctx, `/admin/names?done=${form.act}`);
  },
});

export default define.page<typeof handler>(({ data: { reports, problem }, state, url }) => {
  const { reader, services: { clock } } = state;
  const t = translator(SUPPORT, reader);
  const { rows, links } = pageOf(reports, REPORTS_SHOWN, url);
  return (
    <AdminPage state={state} url={url} title={t("names")} lead={t("names_lead")}>
      {problem ? <Problem message={problem} /> : <Done url={url} t={t} />}
      {rows.length === 0
        ? (
          <Empty art="check-mark-button">
            <p>{t("no_names")}</p>
          </Empty>
        )
        : (
          <Table
            caption={t("names")}
            rows={rows}
            columns={[
              {
                label: t("name"),
                cell: ({ player, name }) => <PlayerLink {...{ player, name, reader }} />,
              },
              { label: t("reports"), cell: ({ count }) => t.number(count) },
              { label: t("seen_in"), cell: ({ seenIn }) => t(`in_${seenIn}`) },
              { label: t("when"), cell: ({ since }) => whenWas(since, clock.now(), reader) },
              {
                label: t("decide"),
                bare: true,
                cell: ({ player, name }) => (
                  <form class="row" method="post">
                    <input type="hidden" name="player" value={player} />
                    <input type="hidden" name="name" value={name} />
                    <button type="submit" class="button" name="act" value="dismiss">
                      {t("dismiss")}
                    </button>
                    <button type="submit" class="button danger" name="act" value="reset">
                      {t("reset")}
                    </button>
                  </form>
                ),
              },
            ]}
          />
        )}
      <Pager {...links} reader={reader} />
    </AdminPage>
  );
});

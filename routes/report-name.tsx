import { page } from "fresh";
import { Select } from "@/components/admin/select.tsx";
import { Problem } from "@/components/ui/form.tsx";
import { Empty, Heading, Page } from "@/components/ui/page.tsx";
import { CONDUCT } from "@/content/i18n/conduct.ts";
import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { reportName } from "@/lib/reports/names.ts";
import { type Ctx, define, dress, seeOther, type Shown } from "@/lib/web/define.ts";
import { formProblem } from "@/lib/web/problems.ts";
import { namesSeen, type Seen } from "@/lib/web/sightings.ts";
import { readFields } from "@/lib/web/staff_forms.ts";

interface Data {
  names: string[];
  back: string;
  chosen: string;
  problem?: string;
}

function reportPage(ctx: Ctx, { names, back }: Seen, chosen = "", refusal?: Refusal): Shown<Data> {
  const { problem, status } = formProblem(ctx, refusal);
  dress(ctx, translator(CONDUCT, ctx.state.reader)("report_name"));
  return page({ names: [...new Set(names.map(({ name }) => name))], back, chosen, problem }, {
    status,
  });
}

export const handler = define.handlers({
  GET: async (ctx) => reportPage(ctx, await namesSeen(ctx)),

  async POST(ctx) {
    const { services, playerId: player, address } = ctx.state;
    const seen = await namesSeen(ctx);
    const { name } = await readFields(ctx, ["name"]);
    const named = seen.names.findLast((other) => other.name === name);
    const refusal = named
      ? await reportName(services, { player, address }, named, seen.seenIn)
      : refuse("bad_name_choice");
    if (refusal) return reportPage(ctx, seen, name, refusal);
    return seeOther(ctx, `/report-name${ctx.url.search}&done=1`);
  },
});

export default define.page<typeof handler>(({ data, state: { reader }, url }) => {
  const { names, back, chosen, problem } = data;
  const t = translator(CONDUCT, reader);
  const isDone = url.searchParams.has("done");
  const options = names.map((name) => [name, name] as const);
  return (
    <Page reader={reader} url={url} width="narrow">
      <Heading art="triangular-flag" title={t("report_name")} />
      <Problem message={problem} />
      {isDone || names.length === 0
        ? (
          <Empty art={isDone ? "check-mark-button" : "magnifying-glass-tilted-left"}>
            <p role="status">{t(isDone ? "report_sent" : "no_names")}</p>
            <a class="button primary" href={back}>{t("back")}</a>
          </Empty>
        )
        : (
          <form class="panel stack" method="post">
            <p>{t("report_lead")}</p>
            <Select
              label={t("which_name")}
              name="name"
              chosen={chosen}
              options={names.length > 1 ? [["", t("choose")], ...options] : options}
            />
            <div class="row">
              <button type="submit" class="button primary grow">{t("send_report")}</button>
              <a class="button" href={back}>{t("back")}</a>
            </div>
          </form>
        )}
    </Page>
  );
});

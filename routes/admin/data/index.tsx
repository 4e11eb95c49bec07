import { page } from "fresh";
import { AdminPage } from "@/components/admin/page.tsx";
import { ApprovalPanel, ExportPanel, ImportPanel, Imports } from "@/components/content/data.tsx";
import { Done } from "@/components/admin/done.tsx";
import { BANK_DATA } from "@/content/i18n/bank_data.ts";
import { needsApproval } from "@/lib/bank/stored.ts";
import { approvalCounts, setApprovedOnly } from "@/lib/content/approved_only.ts";
import { listImports, removeImport } from "@/lib/content/imports.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { can } from "@/lib/staff/roles.ts";
import { readForm } from "@/lib/web/body.ts";
import { dressDesk } from "@/lib/web/content.ts";
import { define, seeOther } from "@/lib/web/define.ts";
import { orRefuse } from "@/lib/web/problems.ts";

export const handler = define.handlers({
  async GET(ctx) {
    const { services, reader } = ctx.state;
    dressDesk(ctx, translator(BANK_DATA, reader)("title"));
    return page({
      categories: (await services.bank.shelves()).map(({ category }) => category),
      imports: await listImports(services),
      approval: { isOn: await needsApproval(services.kv), ...await approvalCounts(services) },
    });
  },

  /** The access table lets through only its three acts. */
  async POST(ctx) {
    const { services, playerId } = ctx.state;
    const fields = await readForm(ctx.req);
    if (fields.get("act") === "remove") {
      orRefuse(await removeImport(services, playerId, fields.get("import") ?? ""));
      return seeOther(ctx, "/admin/data?done=removed");
    }
    await setApprovedOnly(services, playerId, fields.get("act") === "play_approved");
    return seeOther(ctx, "/admin/data?done=saved");
  },
});

export default define.page<typeof handler>(
  ({ data: { categories, imports, approval }, state, url }) => {
    const { reader, role = null, services: { clock } } = state;
    const t = translator(BANK_DATA, reader);
    const toReview = url.searchParams.get("done") === "held" && can(role, "review_content") && (
      <a class="button primary" href="/admin/review">{t("to_review")}</a>
    );
    return (
      <AdminPage state={state} url={url} title={t("title")} actions={toReview}>
        <Done url={url} t={t} />
        <ImportPanel categories={categories} reader={reader} />
        <Imports
          imports={imports}
          mayRemove={can(role, "remove_imports")}
          now={clock.now()}
          reader={reader}
        />
        <ExportPanel reader={reader} />
        {can(role, "manage_site") && <ApprovalPanel {...approval} reader={reader} />}
      </AdminPage>
    );
  },
);

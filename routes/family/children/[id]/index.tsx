import { DeletionForm } from "@/components/account/proof.tsx";
import { ChildFields } from "@/components/family/fields.tsx";
import { Problem } from "@/components/ui/form.tsx";
import { Fact } from "@/components/ui/page.tsx";
import { DASHBOARD } from "@/content/i18n/family_dashboard.ts";
import { changeChild } from "@/lib/family/children.ts";
import { childDetailsFrom } from "@/lib/family/details.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { deleteChild } from "@/lib/parenting/deletion.ts";
import { proofOf } from "@/lib/web/account.ts";
import { type Ctx, define, seeOther } from "@/lib/web/define.ts";
import {
  type FamilyForm,
  forParents,
  ownChild,
  type Parent,
  readFamilyForm,
} from "@/lib/web/family.ts";
import { dashboardPage } from "../../../(_shared)/family_page.tsx";

async function forms(
  ctx: Ctx,
  parent: Parent,
  sent?: FamilyForm,
  refusal?: Refusal,
): Promise<Response> {
  const { reader, services: { clock } } = ctx.state;
  const t = translator(DASHBOARD, reader);
  const child = ownChild(parent, ctx.params.id);
  const [year = "", month = ""] = child.birthMonth.split("-").map((part) => String(Number(part)));
  const isDeleting = sent?.act === "delete";
  const typed = sent && !isDeleting ? sent : { ...child, year, month };
  const proof = await proofOf(ctx, parent.holder);
  return dashboardPage(
    ctx,
    { section: "children", title: t("edit"), refusal },
    (problem) => (
      <div class="halves">
        <form class="panel stack" method="post" action="?">
          <Problem message={isDeleting ? undefined : problem} />
          <ChildFields reader={reader} typed={typed} fault={refusal?.code} now={clock.now()} />
          <button type="submit" class="button primary big">{t("save")}</button>
        </form>
        <div class="stack">
          <div class="panel stack">
            <Fact art="package" name={t("export")}>{t("export_is")}</Fact>
            <a class="button" href={`/family/children/${child.id}/export`}>{t("export")}</a>
          </div>
          <DeletionForm
            act="delete"
            title={t("delete")}
            lead={t("delete_is")}
            problem={isDeleting ? problem : undefined}
            reader={reader}
            proof={proof}
            fault={refusal?.code}
            sure={t("delete_sure")}
            isSure={sent?.sure}
          />
        </div>
      </div>
    ),
  );
}

export const handler = define.handlers({
  GET: forParents((ctx, parent) => forms(ctx, parent)),

  POST: forParents(async (ctx, parent) => {
    const { services } = ctx.state;
    const { id, birthMonth } = ownChild(parent, ctx.params.id);
    const sent = await readFamilyForm(ctx);
    if (sent.act === "delete") {
      const refusal = sent.sure
        ? await deleteChild(services, parent.holder, id, sent.current)
        : refuse("bad_confirmation");
      return refusal ? forms(ctx, parent, sent, refusal) : seeOther(ctx, "/family?done=deleted");
    }
    const details = childDetailsFrom(sent, services.clock.now(), birthMonth);
    const refusal = details instanceof Refusal
      ? details
      : await changeChild(services, parent.family.id, id, details);
    if (refusal) return forms(ctx, parent, sent, refusal);
    return seeOther(ctx, "/family/children?done=saved");
  }),
});

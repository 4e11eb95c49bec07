import { FoldedForm } from "@/components/account/parts.tsx";
import { HonourLink, SupervisionTerms, TeenRecord } from "@/components/family/teens.tsx";
import { Notice } from "@/components/ui/form.tsx";
import { TEENS } from "@/content/i18n/family_teens.ts";
import { issueCode } from "@/lib/family/codes.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { teenView } from "@/lib/parenting/teen_view.ts";
import { unlinkTeen } from "@/lib/parenting/teens.ts";
import { define, seeOther } from "@/lib/web/define.ts";
import { forParents, readFamilyForm } from "@/lib/web/family.ts";
import { orRefuse } from "@/lib/web/problems.ts";
import { dashboardPage, linkCodePage } from "../(_shared)/family_page.tsx";

export const handler = define.handlers({
  GET: forParents(async (ctx, { family }) => {
    const { reader, services: { kv } } = ctx.state;
    const t = translator(TEENS, reader);
    const teens = await Promise.all(family.teens.map((id) => teenView(kv, id)));
    return dashboardPage(ctx, { section: "teens" }, () => (
      <>
        {teens.map((teen, index) => (
          <section key={teen.id} class="stack teen">
            <h2>
              <bdi>{teen.name}</bdi>
            </h2>
            {teen.hasAsked && <Notice>{t("has_asked")}</Notice>}
            <TeenRecord reader={reader} teen={teen} />
            <FoldedForm
              act={`unlink-${index}`}
              art="door"
              title={t("unlink")}
              lead={t("unlink_is")}
              button={t("unlink")}
              isDangerous
            >
              <input type="hidden" name="id" value={teen.id} />
            </FoldedForm>
          </section>
        ))}
        <form class="panel stack" method="post" action="?">
          <p>{t("teens_lead")}</p>
          <SupervisionTerms reader={reader} />
          <button type="submit" class="button primary" name="act" value="code">
            {t("invite")}
          </button>
        </form>
        {!ctx.state.childDevice && <HonourLink reader={reader} />}
      </>
    ));
  }),

  POST: forParents(async (ctx, { family: { id: parent } }) => {
    const { services } = ctx.state;
    const { act, id } = await readFamilyForm(ctx);
    if (act === "code") {
      return linkCodePage(ctx, "teen", orRefuse(await issueCode(services, parent, "teen")));
    }
    orRefuse(await unlinkTeen(services, { parent, teen: id, actor: parent }));
    return seeOther(ctx, "/family/teens?done=unlinked");
  }),
});

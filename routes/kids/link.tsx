import { CodeField } from "@/components/family/fields.tsx";
import { Problem } from "@/components/ui/form.tsx";
import { Heading } from "@/components/ui/page.tsx";
import { FAMILY } from "@/content/i18n/family.ts";
import { takeTry } from "@/lib/accounts/throttle.ts";
import { linkByCode } from "@/lib/family/linking.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { type Ctx, define, seeOther } from "@/lib/web/define.ts";
import { browserOf, canBecomeChilds, enterAsChild, readFamilyForm } from "@/lib/web/family.ts";
import { familyPage } from "../(_shared)/family_page.tsx";

function form(ctx: Ctx, code: string, refusal?: Refusal): Promise<Response> {
  const { reader } = ctx.state;
  const t = translator(FAMILY, reader);
  return familyPage(ctx, { title: t("link"), refusal, width: "narrow" }, (problem) => (
    <>
      <Heading art="link" title={t("link")} lead={t("link_lead")} />
      <form class="panel stack" method="post" action="?">
        <Problem message={problem} />
        <CodeField reader={reader} value={code} fault={refusal?.code} />
        <button type="submit" class="button primary big">{t("link")}</button>
      </form>
      <a class="button" href="/family">{t("i_am_parent")}</a>
    </>
  ));
}

export const handler = define.handlers({
  // A scanned code only fills the form, so that a link's preview cannot spend it.
  GET: (ctx) =>
    ctx.state.childDevice
      ? seeOther(ctx, "/kids")
      : form(ctx, ctx.url.searchParams.get("code") ?? ""),

  async POST(ctx) {
    const { services, address, childDevice } = ctx.state;
    if (childDevice) return seeOther(ctx, "/kids");
    const { code } = await readFamilyForm(ctx);
    if (!canBecomeChilds(ctx)) return form(ctx, code, refuse("no_hand_over_here"));
    const token = await takeTry(services, address, "linkCode") ??
      await linkByCode(services, code, browserOf(ctx));
    return token instanceof Refusal ? form(ctx, code, token) : enterAsChild(ctx, token);
  },
});

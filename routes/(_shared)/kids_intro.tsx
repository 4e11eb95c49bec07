import { Promises, Worlds } from "@/components/family/intro.tsx";
import { Heading } from "@/components/ui/page.tsx";
import { FAMILY } from "@/content/i18n/family.ts";
import { translator } from "@/lib/i18n/translate.ts";
import type { Ctx } from "@/lib/web/define.ts";
import { familyPage } from "./family_page.tsx";

/** What `/kids` shows on a device that is no child's. */
export function kidsIntro(ctx: Ctx): Promise<Response> {
  const { reader } = ctx.state;
  const t = translator(FAMILY, reader);
  return familyPage(ctx, { title: t("worlds") }, () => (
    <>
      <Heading art="teddy-bear" title={t("worlds")} lead={t("worlds_lead")} />
      <div class="row even doors">
        <a class="button primary big" href="/family">{t("i_am_parent")}</a>
        <a class="button big" href="/kids/link">{t("have_code")}</a>
      </div>
      <Worlds reader={reader} />
      <div class="panel worlds">
        <Promises reader={reader} />
      </div>
    </>
  ));
}

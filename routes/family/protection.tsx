import { FoldedForm } from "@/components/account/parts.tsx";
import { OwnerPassword, OwnerSignIn } from "@/components/account/proof.tsx";
import { NewPin } from "@/components/family/fields.tsx";
import { ChildCard, ChildTabs, NoChildren } from "@/components/family/parts.tsx";
import { fieldsOf, SettingsFields } from "@/components/family/protection.tsx";
import { Problem } from "@/components/ui/form.tsx";
import { FAMILY } from "@/content/i18n/family.ts";
import { DASHBOARD } from "@/content/i18n/family_dashboard.ts";
import { changeChild } from "@/lib/family/children.ts";
import { childSettingsFrom } from "@/lib/family/details.ts";
import { exactlyWhen } from "@/lib/i18n/dates.ts";
import { Refusal } from "@/lib/i18n/refusal.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { resetPin } from "@/lib/parenting/pin.ts";
import { proofOf } from "@/lib/web/account.ts";
import { readForm } from "@/lib/web/body.ts";
import { type Ctx, define, seeOther } from "@/lib/web/define.ts";
import {
  chosenChild,
  forParents,
  ownChild,
  type Parent,
  readFamilyForm,
} from "@/lib/web/family.ts";
import { dashboardPage } from "../(_shared)/family_page.tsx";

async function forms(
  ctx: Ctx,
  parent: Parent,
  sent?: Record<string, string>,
  refusal?: Refusal,
): Promise<Response> {
  const { reader, services: { clock, settings } } = ctx.state;
  const [t, family] = [translator(DASHBOARD, reader), translator(FAMILY, reader)];
  const child = chosenChild(ctx, parent);
  const proof = await proofOf(ctx, parent.holder);
  const isPin = sent?.act === "pin";
  const time = exactlyWhen(clock.now(), settings.LAMMA_TIME_ZONE, reader);
  return dashboardPage(ctx, { section: "protection", refusal }, (problem) => (
    <>
      {!child ? <NoChildren reader={reader} /> : (
        <>
          <ChildTabs reader={reader} all={parent.children} chosen={child} />
          <ChildCard reader={reader} child={child} now={clock.now()}>
            <form class="stack" method="post" action={`?child=${child.id}`}>
              <Problem message={isPin ? undefined : problem} />
              <SettingsFields
                reader={reader}
                fields={sent && !isPin ? sent : fieldsOf(child.settings)}
                time={time}
              />
              <button type="submit" class="button primary big">{t("save")}</button>
            </form>
          </ChildCard>
        </>
      )}
      <OwnerSignIn reader={reader} proof={proof} />
      <FoldedForm
        act="pin"
        art="locked"
        title={t("change_pin")}
        lead={family("old_pin_unneeded")}
        button={family("save_pin")}
        problem={isPin ? problem : undefined}
      >
        <NewPin reader={reader} value={sent?.pin} fault={refusal?.code} />
        <OwnerPassword reader={reader} proof={proof} fault={refusal?.code} />
      </FoldedForm>
    </>
  ));
}

export const handler = define.handlers({
  GET: forParents((ctx, parent) => forms(ctx, parent)),

  POST: forParents(async (ctx, parent) => {
    const { services } = ctx.state;
    const sent = Object.fromEntries(await readForm(ctx.req));
    if (sent.act === "pin") {
      const refusal = await resetPin(services, parent.holder, await readFamilyForm(ctx));
      return refusal ? forms(ctx, parent, sent, refusal) : seeOther(ctx, "/family?done=saved");
    }
    const { id } = ownChild(parent, ctx.url.searchParams.get("child") ?? "");
    const settings = childSettingsFrom(sent);
    const refusal = settings instanceof Refusal
      ? settings
      : await changeChild(services, parent.family.id, id, { settings });
    if (refusal) return forms(ctx, parent, sent, refusal);
    return seeOther(ctx, `/family/protection?child=${id}&done=saved`);
  }),
});

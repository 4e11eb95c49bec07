import { ChildFields } from "@/components/family/fields.tsx";
import { ChildCard } from "@/components/family/parts.tsx";
import { Problem } from "@/components/ui/form.tsx";
import { DASHBOARD } from "@/content/i18n/family_dashboard.ts";
import { AVATARS } from "@/lib/family/child.ts";
import { addChild } from "@/lib/family/children.ts";
import { childDetailsFrom, type TypedChild } from "@/lib/family/details.ts";
import { Refusal } from "@/lib/i18n/refusal.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { type Ctx, define, seeOther } from "@/lib/web/define.ts";
import { EMPTY_FORM, forParents, type Parent, readFamilyForm } from "@/lib/web/family.ts";
import { dashboardPage } from "../../(_shared)/family_page.tsx";

function list(ctx: Ctx, parent: Parent, typed: TypedChild, refusal?: Refusal): Promise<Response> {
  const { reader, services: { clock } } = ctx.state;
  const t = translator(DASHBOARD, reader);
  return dashboardPage(ctx, { section: "children", refusal }, (problem) => (
    <div class="halves">
      {parent.children.length > 0 && (
        <div class="stack">
          {parent.children.map((child) => (
            <ChildCard key={child.id} reader={reader} child={child} now={clock.now()}>
              <div class="row even">
                <a class="button" href={`/family/children/${child.id}`}>{t("edit")}</a>
                <a class="button" href={`/family/protection?child=${child.id}`}>
                  {t("protection")}
                </a>
              </div>
            </ChildCard>
          ))}
        </div>
      )}
      <form class="panel stack" id="add" method="post" action="?#add">
        <h2>{t("add")}</h2>
        <Problem message={problem} />
        <ChildFields reader={reader} typed={typed} fault={refusal?.code} now={clock.now()} />
        <button type="submit" class="button primary big">{t("add")}</button>
      </form>
    </div>
  ));
}

export const handler = define.handlers({
  GET: forParents((ctx, parent) => {
    const unused = AVATARS.find((art) => parent.children.every(({ avatar }) => avatar !== art));
    return list(ctx, parent, { ...EMPTY_FORM, avatar: unused ?? "" });
  }),

  POST: forParents(async (ctx, parent) => {
    const { services } = ctx.state;
    const typed = await readFamilyForm(ctx);
    const details = childDetailsFrom(typed, services.clock.now());
    const added = details instanceof Refusal
      ? details
      : await addChild(services, parent.family.id, details);
    if (added instanceof Refusal) return list(ctx, parent, typed, added);
    return seeOther(ctx, "/family?done=added");
  }),
});

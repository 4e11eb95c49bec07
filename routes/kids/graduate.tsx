import { NewName, NewPassword } from "@/components/account/fields.tsx";
import { RecoveryCode } from "@/components/account/parts.tsx";
import { PinField } from "@/components/family/fields.tsx";
import { Reward } from "@/components/family/teens.tsx";
import { WaysOut } from "@/components/family/ways_out.tsx";
import { Notice, Problem } from "@/components/ui/form.tsx";
import { Empty } from "@/components/ui/page.tsx";
import { TEENS } from "@/content/i18n/family_teens.ts";
import { type Child, childOf } from "@/lib/family/child.ts";
import { Refusal } from "@/lib/i18n/refusal.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { celebrate, graduate } from "@/lib/parenting/graduation.ts";
import { askerOf, enter } from "@/lib/web/account.ts";
import { type Ctx, define, seeOther } from "@/lib/web/define.ts";
import { EMPTY_FORM, onChildDevice, readFamilyForm } from "@/lib/web/family.ts";
import { familyPage } from "../(_shared)/family_page.tsx";

interface Grown {
  child: Child;
  isShared: boolean;
}

/** A handler for a device whose picked child has outgrown the worlds. */
function forGrown(
  handle: (ctx: Ctx, grown: Grown) => Promise<Response>,
): (ctx: Ctx) => Promise<Response> {
  return onChildDevice(async (ctx, { current, children }) => {
    const child = current && !ctx.state.child && await childOf(ctx.state.services.kv, current);
    return child ? handle(ctx, { child, isShared: children.length > 1 }) : seeOther(ctx, "/kids");
  });
}

function form(ctx: Ctx, grown: Grown, typed = EMPTY_FORM, refusal?: Refusal): Promise<Response> {
  const { reader } = ctx.state;
  const t = translator(TEENS, reader);
  const fault = refusal?.code;
  return familyPage(ctx, { title: t("make_account"), refusal }, (problem) => (
    <>
      <div class="halves">
        <Empty art="birthday-cake">
          <h1>{t("birthday", { name: grown.child.nickname })}</h1>
          <Reward reader={reader} of="turned_thirteen" />
          <p>{t("birthday_is")}</p>
        </Empty>
        <form class="panel stack" id="account" method="post" action="?#account">
          <h2>{t("make_account")}</h2>
          <Problem message={problem} />
          <NewName reader={reader} value={typed.name} fault={fault} hint={t("name_hint")} />
          <NewPassword reader={reader} value={typed.password} fault={fault} isFirst />
          <PinField reader={reader} fault={fault} />
          <p class="hint">{t("public_name")}</p>
          <button type="submit" class="button primary big">{t("make_account")}</button>
        </form>
      </div>
      <WaysOut reader={reader} canPick={grown.isShared} />
    </>
  ));
}

export const handler = define.handlers({
  GET: forGrown(async (ctx, grown) => {
    await celebrate(ctx.state.services, grown.child.id);
    return form(ctx, grown);
  }),

  POST: forGrown(async (ctx, grown) => {
    const { reader, services } = ctx.state;
    const t = translator(TEENS, reader);
    const typed = await readFamilyForm(ctx);
    const made = await graduate(services, { ...askerOf(ctx), ...grown }, typed);
    if (made instanceof Refusal) return form(ctx, grown, typed, made);
    if (!grown.isShared) {
      enter(ctx, made);
      ctx.state.newCookies.child = "";
    }
    const next = grown.isShared ? "/kids" : "/family/teen";
    return familyPage(ctx, { title: t("make_account"), width: "narrow" }, () => (
      <>
        {grown.isShared && <Notice>{t("shared_device")}</Notice>}
        <RecoveryCode reader={reader} code={made.recoveryCode} next={next} />
      </>
    ));
  }),
});

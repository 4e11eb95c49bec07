import { BirthMonth, NewName } from "@/components/account/fields.tsx";
import { Problem } from "@/components/ui/form.tsx";
import { Heading } from "@/components/ui/page.tsx";
import { ACCOUNT } from "@/content/i18n/account.ts";
import { heldNewcomer, signUpWithGoogle } from "@/lib/accounts/google.ts";
import { Refusal } from "@/lib/i18n/refusal.ts";
import { translator } from "@/lib/i18n/translate.ts";
import {
  type AccountForm,
  askerOf,
  EMPTY_FORM,
  enterAsNew,
  forGuests,
  nextOf,
  readAccountForm,
  withNext,
} from "@/lib/web/account.ts";
import { type Ctx, define, seeOther } from "@/lib/web/define.ts";
import { accountPage } from "../../(_shared)/account_page.tsx";

function form(ctx: Ctx, typed: AccountForm, refusal?: Refusal): Promise<Response> {
  const { reader, services: { clock } } = ctx.state;
  const t = translator(ACCOUNT, reader);
  return accountPage(ctx, t("create"), refusal, (problem) => (
    <>
      <Heading art="sparkles" title={t("almost")} lead={t("create_lead")} />
      <form class="panel stack" method="post">
        <Problem message={problem} />
        <NewName reader={reader} value={typed.name} fault={refusal?.code} />
        <BirthMonth reader={reader} typed={typed} fault={refusal?.code} now={clock.now()} />
        <button type="submit" class="button primary big">{t("create")}</button>
      </form>
      <a class="button" href={withNext("/account/sign-in", nextOf(ctx.url))}>{t("have_account")}</a>
    </>
  ));
}

export const handler = define.handlers({
  GET: forGuests(async (ctx) => {
    const { services, playerId, preferences } = ctx.state;
    if (!await heldNewcomer(services, playerId)) return seeOther(ctx, "/account/new");
    return form(ctx, { ...EMPTY_FORM, name: preferences.name });
  }),

  POST: forGuests(async (ctx) => {
    const typed = await readAccountForm(ctx);
    const made = await signUpWithGoogle(ctx.state.services, askerOf(ctx), typed);
    if (made instanceof Refusal) return form(ctx, typed, made);
    enterAsNew(ctx, made);
    return seeOther(ctx, nextOf(ctx.url) || "/account?done=made");
  }),
});

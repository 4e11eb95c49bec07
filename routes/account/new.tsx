import { BirthMonth, NewName, NewPassword } from "@/components/account/fields.tsx";
import { GoogleButton, Or } from "@/components/account/parts.tsx";
import { Problem } from "@/components/ui/form.tsx";
import { Heading } from "@/components/ui/page.tsx";
import { ACCOUNT } from "@/content/i18n/account.ts";
import { signUp } from "@/lib/accounts/create.ts";
import { googleIssuer } from "@/lib/accounts/google.ts";
import { walletOf } from "@/lib/duels/store.ts";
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
import { type Ctx, define } from "@/lib/web/define.ts";
import { accountPage, recoveryCodePage } from "../(_shared)/account_page.tsx";

function form(ctx: Ctx, typed: AccountForm, refusal?: Refusal): Promise<Response> {
  const { reader, services: { clock, settings } } = ctx.state;
  const t = translator(ACCOUNT, reader);
  const next = nextOf(ctx.url);
  const fault = refusal?.code;
  return accountPage(ctx, t("create"), refusal, (problem) => (
    <>
      <Heading art="sparkles" title={t("create")} lead={t("create_lead")} />
      <div class="panel stack">
        <form class="stack" method="post">
          <Problem message={problem} />
          <NewName reader={reader} value={typed.name} fault={fault} />
          <NewPassword reader={reader} value={typed.password} fault={fault} isFirst />
          <BirthMonth reader={reader} typed={typed} fault={fault} now={clock.now()} />
          <button type="submit" class="button primary big">{t("create")}</button>
        </form>
        {googleIssuer(settings) && (
          <>
            <Or reader={reader} />
            <GoogleButton reader={reader} action={withNext("/account/google", next)} />
          </>
        )}
      </div>
      <a class="button" href={withNext("/account/sign-in", next)}>{t("have_account")}</a>
    </>
  ));
}

export const handler = define.handlers({
  GET: forGuests(async (ctx) => {
    const { preferences, services, playerId } = ctx.state;
    const name = preferences.name || (await walletOf(services.kv, playerId)).name;
    return form(ctx, { ...EMPTY_FORM, name });
  }),

  POST: forGuests(async (ctx) => {
    const typed = await readAccountForm(ctx);
    const made = await signUp(ctx.state.services, askerOf(ctx), typed);
    if (made instanceof Refusal) return form(ctx, typed, made);
    enterAsNew(ctx, made);
    return recoveryCodePage(ctx, made.recoveryCode, nextOf(ctx.url) || "/account?done=made");
  }),
});

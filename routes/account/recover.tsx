import { KnownName, NewPassword } from "@/components/account/fields.tsx";
import { Field, Problem } from "@/components/ui/form.tsx";
import { Heading } from "@/components/ui/page.tsx";
import { ACCOUNT } from "@/content/i18n/account.ts";
import { hasProgress } from "@/lib/accounts/export.ts";
import { recover } from "@/lib/accounts/sign_in.ts";
import { Refusal } from "@/lib/i18n/refusal.ts";
import { translator } from "@/lib/i18n/translate.ts";
import {
  type AccountForm,
  askerOf,
  EMPTY_FORM,
  enter,
  forGuests,
  nextOf,
  readAccountForm,
  withNext,
} from "@/lib/web/account.ts";
import { type Ctx, define } from "@/lib/web/define.ts";
import { accountPage, recoveryCodePage } from "../(_shared)/account_page.tsx";

function form(ctx: Ctx, typed: AccountForm, refusal?: Refusal): Promise<Response> {
  const { reader } = ctx.state;
  const t = translator(ACCOUNT, reader);
  return accountPage(ctx, t("recover"), refusal, (problem) => (
    <>
      <Heading art="old-key" title={t("recover")} lead={t("recover_lead")} />
      <form class="panel stack" method="post">
        <Problem message={problem} />
        <KnownName reader={reader} value={typed.name} />
        <Field
          label={t("code")}
          name="code"
          dir="ltr"
          value={typed.code}
          autocapitalize="characters"
          spellcheck={false}
          required
        />
        <NewPassword reader={reader} value={typed.password} fault={refusal?.code} />
        <button type="submit" class="button primary big">{t("recover")}</button>
      </form>
      <a class="button" href={withNext("/account/sign-in", nextOf(ctx.url))}>{t("sign_in")}</a>
    </>
  ));
}

export const handler = define.handlers({
  GET: forGuests((ctx) => form(ctx, EMPTY_FORM)),

  POST: forGuests(async (ctx) => {
    const { services, playerId } = ctx.state;
    const typed = await readAccountForm(ctx);
    const outcome = await recover(services, askerOf(ctx), typed);
    if (outcome instanceof Refusal) return form(ctx, typed, outcome);
    enter(ctx, outcome);
    const done = await hasProgress(services.kv, playerId) ? "apart" : "password";
    return recoveryCodePage(ctx, outcome.recoveryCode, nextOf(ctx.url) || `/account?done=${done}`);
  }),
});

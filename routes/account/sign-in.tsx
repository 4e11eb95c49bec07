import { KnownName, KnownPassword } from "@/components/account/fields.tsx";
import { GoogleButton, GuestProgress, Or } from "@/components/account/parts.tsx";
import { Problem } from "@/components/ui/form.tsx";
import { Heading } from "@/components/ui/page.tsx";
import { ACCOUNT } from "@/content/i18n/account.ts";
import { hasProgress } from "@/lib/accounts/export.ts";
import { googleIssuer } from "@/lib/accounts/google.ts";
import { signIn } from "@/lib/accounts/sign_in.ts";
import { Refusal } from "@/lib/i18n/refusal.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { askerOf, forGuests, nextOf, readAccountForm, withNext } from "@/lib/web/account.ts";
import { type Ctx, define } from "@/lib/web/define.ts";
import { accountPage, welcomeBack } from "../(_shared)/account_page.tsx";

async function form(ctx: Ctx, name = "", refusal?: Refusal): Promise<Response> {
  const { reader, playerId, services: { kv, settings } } = ctx.state;
  const t = translator(ACCOUNT, reader);
  const to = (path: string): string => withNext(path, nextOf(ctx.url));
  const isApart = await hasProgress(kv, playerId);
  return accountPage(ctx, t("sign_in"), refusal, (problem) => (
    <>
      <Heading art="waving-hand" title={t("sign_in")} />
      {isApart && <GuestProgress reader={reader} href={to("/account/new")} />}
      <div class="panel stack">
        <form class="stack" method="post">
          <Problem message={problem} />
          <KnownName reader={reader} value={name} />
          <KnownPassword reader={reader} />
          <button type="submit" class="button primary big">{t("sign_in")}</button>
          <a class="link" href={to("/account/recover")}>{t("forgot")}</a>
        </form>
        {googleIssuer(settings) && (
          <>
            <Or reader={reader} />
            <GoogleButton reader={reader} action={to("/account/google")} />
          </>
        )}
      </div>
      {!isApart && <a class="button" href={to("/account/new")}>{t("create")}</a>}
    </>
  ));
}

export const handler = define.handlers({
  GET: forGuests((ctx) => form(ctx)),

  POST: forGuests(async (ctx) => {
    const typed = await readAccountForm(ctx);
    const outcome = await signIn(ctx.state.services, askerOf(ctx), typed);
    if (outcome instanceof Refusal) return form(ctx, typed.name, outcome);
    return welcomeBack(ctx, outcome, nextOf(ctx.url));
  }),
});

import { BackToAccount } from "@/components/account/parts.tsx";
import { Empty } from "@/components/ui/page.tsx";
import { ACCOUNT } from "@/content/i18n/account.ts";
import { SITE } from "@/content/i18n/site.ts";
import { linkIdentity } from "@/lib/accounts/credentials.ts";
import { holdNewcomer, returnFromGoogle } from "@/lib/accounts/google.ts";
import { signInAs } from "@/lib/accounts/sign_in.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { askerOf, withNext } from "@/lib/web/account.ts";
import { type Ctx, define, seeOther } from "@/lib/web/define.ts";
import { accountPage, welcomeBack } from "../../(_shared)/account_page.tsx";

async function arrive(ctx: Ctx): Promise<Response | Refusal> {
  const { services, playerId, device } = ctx.state;
  const back = await returnFromGoogle(services, playerId, ctx.url.searchParams);
  if (back instanceof Refusal) return back;
  const { purpose, identity, next } = back;
  if (purpose === "link") {
    return await linkIdentity(services.kv, playerId, identity) ?? seeOther(ctx, next);
  }
  const signedIn = await signInAs(services, identity, askerOf(ctx).label, device);
  if (signedIn) return welcomeBack(ctx, signedIn, next);
  if (device) return refuse("other_identity");
  await holdNewcomer(services, playerId, identity);
  return seeOther(ctx, withNext("/account/google/name", next));
}

export const handler = define.handlers({
  async GET(ctx) {
    const outcome = await arrive(ctx);
    if (!(outcome instanceof Refusal)) return outcome;
    const { reader, device } = ctx.state;
    const title = translator(SITE, reader)("problem");
    return accountPage(ctx, title, outcome, (problem) => (
      <Empty art="compass">
        <h1>{title}</h1>
        <p role="alert">{problem}</p>
        {device
          ? <BackToAccount reader={reader} />
          : (
            <a class="button primary" href="/account/sign-in">
              {translator(ACCOUNT, reader)("sign_in")}
            </a>
          )}
      </Empty>
    ));
  },
});

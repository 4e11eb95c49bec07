import { z } from "zod";
import { BackToAccount, Done, ProveOwner } from "@/components/account/parts.tsx";
import { SecurityForms } from "@/components/account/security.tsx";
import { Heading } from "@/components/ui/page.tsx";
import { PROFILE } from "@/content/i18n/profile.ts";
import { rename } from "@/lib/accounts/create.ts";
import {
  changePassword,
  confirm,
  type Holder,
  isFresh,
  renewRecoveryCode,
  unlinkIdentity,
  waysIn,
} from "@/lib/accounts/credentials.ts";
import { googleIssuer } from "@/lib/accounts/google.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { translator } from "@/lib/i18n/translate.ts";
import {
  type AccountForm,
  askerOf,
  forHolders,
  readAccountForm,
  toGoogle,
  withNext,
} from "@/lib/web/account.ts";
import { type Ctx, define, seeOther } from "@/lib/web/define.ts";
import { orRefuse } from "@/lib/web/problems.ts";
import { accountPage, recoveryCodePage } from "../(_shared)/account_page.tsx";

const HERE = "/account/security";
const actSchema = z.enum(["rename", "password", "code", "link", "unlink"]);

async function forms(
  ctx: Ctx,
  { device, profile }: Holder,
  typed?: AccountForm,
  refusal?: Refusal,
): Promise<Response> {
  const { reader, services: { kv, clock, settings } } = ctx.state;
  const title = translator(PROFILE, reader)("security");
  const ways = await waysIn(kv, device.player);
  return accountPage(ctx, title, refusal, (problem) => (
    <>
      <Heading art="old-key" title={title} />
      <Done reader={reader} url={ctx.url} />
      {!ways.hasPassword && !isFresh(device, clock.now()) && (
        <ProveOwner ways={ways} reader={reader} action={withNext("/account/google", HERE)} />
      )}
      <SecurityForms
        reader={reader}
        name={profile.name}
        ways={ways}
        offersGoogle={googleIssuer(settings) !== null}
        sent={typed && refusal && { ...typed, fault: refusal.code, problem }}
      />
      <BackToAccount reader={reader} />
    </>
  ));
}

async function carryOut(ctx: Ctx, holder: Holder, typed: AccountForm): Promise<Response | Refusal> {
  const { services } = ctx.state;
  const done = (what: string): Response => seeOther(ctx, `${HERE}?done=${what}`);
  switch (orRefuse(actSchema.safeParse(typed.act).data ?? refuse("bad_request"))) {
    case "rename":
      return await rename(services, askerOf(ctx), typed.name) ?? done("renamed");
    case "password": {
      const code = await changePassword(services, holder, typed);
      if (code === null) return done("password");
      return code instanceof Refusal ? code : recoveryCodePage(ctx, code, `${HERE}?done=password`);
    }
    case "code": {
      const code = await renewRecoveryCode(services, holder, typed.current);
      return code instanceof Refusal ? code : recoveryCodePage(ctx, code, HERE);
    }
    case "link": {
      const proof = await confirm(services, holder, typed.current);
      return proof instanceof Refusal
        ? proof
        : toGoogle(ctx, { purpose: "link", next: `${HERE}?done=linked` });
    }
    case "unlink":
      return await unlinkIdentity(services, holder, "google", typed.current) ?? done("unlinked");
  }
}

export const handler = define.handlers({
  GET: forHolders((ctx, holder) => forms(ctx, holder)),

  POST: forHolders(async (ctx, holder) => {
    const typed = await readAccountForm(ctx);
    const outcome = await carryOut(ctx, holder, typed);
    return outcome instanceof Refusal ? forms(ctx, holder, typed, outcome) : outcome;
  }),
});

import { z } from "zod";
import { BackToAccount, Done } from "@/components/account/parts.tsx";
import { OwnerSignIn } from "@/components/account/proof.tsx";
import { SecurityForms } from "@/components/account/security.tsx";
import { Heading } from "@/components/ui/page.tsx";
import { PROFILE } from "@/content/i18n/profile.ts";

import {
  changePassword,
  confirm,
  type Holder,
  renewRecoveryCode,
  unlinkIdentity,
} from "@/lib/accounts/credentials.ts";
import { googleIssuer } from "@/lib/accounts/google.ts";
import { rename } from "@/lib/accounts/rename.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { translator } from "@/lib/i18n/translate.ts";
import {
  type AccountForm,
  askerOf,
  forHolders,
  proofOf,
  readAccountForm,
  toGoogle,
} from "@/lib/web/account.ts";
import { type Ctx, define, seeOther } from "@/lib/web/define.ts";
import { orRefuse } from "@/lib/web/problems.ts";
import { accountPage, recoveryCodePage } from "../(_shared)/account_page.tsx";

const HERE = "/account/security";
const actSchema = z.enum(["rename", "password", "code", "link", "unlink"]);

async function forms(
  ctx: Ctx,
  holder: Holder,
  typed?: AccountForm,
  refusal?: Refusal,
): Promise<Response> {
  const { reader, services: { settings } } = ctx.state;
  const title = translator(PROFILE, reader)("security");
  const proof = await proofOf(ctx, holder);
  return accountPage(ctx, title, refusal, (problem) => (
    <>
      <Heading art="old-key" title={title} />
      <Done reader={reader} url={ctx.url} />
      <OwnerSignIn reader={reader} proof={proof} />
      <SecurityForms
        reader={reader}
        name={holder.profile.name}
        ways={proof}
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

import { BackToAccount } from "@/components/account/parts.tsx";
import { DeletionForm } from "@/components/account/proof.tsx";
import { Fact, Heading } from "@/components/ui/page.tsx";
import { PROFILE } from "@/content/i18n/profile.ts";
import type { Holder } from "@/lib/accounts/credentials.ts";
import { deleteAccount } from "@/lib/accounts/erase.ts";
import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { forHolders, leave, proofOf, readAccountForm } from "@/lib/web/account.ts";
import { type Ctx, define, seeOther } from "@/lib/web/define.ts";
import { accountPage } from "../(_shared)/account_page.tsx";

async function forms(
  ctx: Ctx,
  holder: Holder,
  isSure = false,
  refusal?: Refusal,
): Promise<Response> {
  const { reader } = ctx.state;
  const t = translator(PROFILE, reader);
  const proof = await proofOf(ctx, holder);
  return accountPage(ctx, t("data"), refusal, (problem) => (
    <>
      <Heading art="card-file-box" title={t("data")} />
      <div class="panel stack">
        <Fact art="package" name={t("export")}>{t("export_is")}</Fact>
        <a class="button primary" href="/account/export">{t("export")}</a>
      </div>
      <DeletionForm
        act="delete"
        title={t("delete")}
        lead={t("delete_is")}
        problem={problem}
        reader={reader}
        proof={proof}
        fault={refusal?.code}
        sure={t("delete_sure")}
        isSure={isSure}
      />
      <BackToAccount reader={reader} />
    </>
  ));
}

export const handler = define.handlers({
  GET: forHolders((ctx, holder) => forms(ctx, holder)),

  POST: forHolders(async (ctx, holder) => {
    const { sure, current } = await readAccountForm(ctx);
    const refusal = sure
      ? await deleteAccount(ctx.state.services, holder, current)
      : refuse("bad_confirmation");
    if (refusal) return forms(ctx, holder, sure, refusal);
    leave(ctx);
    return seeOther(ctx, "/account?done=deleted");
  }),
});

import { CurrentPassword } from "@/components/account/fields.tsx";
import { BackToAccount, FoldedForm, ProveOwner } from "@/components/account/parts.tsx";
import { Fact, Heading } from "@/components/ui/page.tsx";
import { PROFILE } from "@/content/i18n/profile.ts";
import { type Holder, isFresh, waysIn } from "@/lib/accounts/credentials.ts";
import { deleteAccount } from "@/lib/accounts/erase.ts";
import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { forHolders, leave, readAccountForm, withNext } from "@/lib/web/account.ts";
import { type Ctx, define, seeOther } from "@/lib/web/define.ts";
import { accountPage } from "../(_shared)/account_page.tsx";

async function forms(ctx: Ctx, { device }: Holder, refusal?: Refusal): Promise<Response> {
  const { reader, services: { kv, clock } } = ctx.state;
  const t = translator(PROFILE, reader);
  const ways = await waysIn(kv, device.player);
  const { hasPassword } = ways;
  const isTicked = refusal !== undefined && refusal.code !== "bad_confirmation";
  return accountPage(ctx, t("data"), refusal, (problem) => (
    <>
      <Heading art="card-file-box" title={t("data")} />
      <div class="panel stack">
        <Fact art="package" name={t("export")}>{t("export_is")}</Fact>
        <a class="button primary" href="/account/export">{t("export")}</a>
      </div>
      {!hasPassword && !isFresh(device, clock.now()) && (
        <ProveOwner
          ways={ways}
          reader={reader}
          action={withNext("/account/google", "/account/data")}
        />
      )}
      <FoldedForm
        act="delete"
        art="wastebasket"
        title={t("delete")}
        lead={t("delete_is")}
        button={t("delete")}
        problem={problem}
        isDangerous
      >
        {hasPassword && <CurrentPassword reader={reader} fault={refusal?.code} />}
        <label class="tick">
          <input type="checkbox" name="sure" value="yes" checked={isTicked} required />
          {t("delete_sure")}
        </label>
      </FoldedForm>
      <BackToAccount reader={reader} />
    </>
  ));
}

export const handler = define.handlers({
  GET: forHolders((ctx, holder) => forms(ctx, holder)),

  POST: forHolders(async (ctx, holder) => {
    const { sure, current } = await readAccountForm(ctx);
    const refusal = sure === "yes"
      ? await deleteAccount(ctx.state.services, holder, current)
      : refuse("bad_confirmation");
    if (refusal) return forms(ctx, holder, refusal);
    leave(ctx);
    return seeOther(ctx, "/account?done=deleted");
  }),
});

import { z } from "zod";
import { BackToAccount, Done } from "@/components/account/parts.tsx";
import { TelegramForms } from "@/components/account/telegram.tsx";
import { TELEGRAM } from "@/content/i18n/telegram.ts";
import { type Holder, unlinkIdentity, waysIn } from "@/lib/accounts/credentials.ts";
import { giveBirthMonth } from "@/lib/accounts/telegram.ts";
import { linkTelegram } from "@/lib/accounts/telegram_link.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { translator } from "@/lib/i18n/translate.ts";
import {
  type AccountForm,
  EMPTY_FORM,
  enter,
  forHolders,
  readAccountForm,
} from "@/lib/web/account.ts";
import { type Ctx, define, seeOther } from "@/lib/web/define.ts";
import { orRefuse } from "@/lib/web/problems.ts";
import { accountPage } from "../(_shared)/account_page.tsx";

const actSchema = z.enum(["birth", "link", "unlink"]);

async function forms(
  ctx: Ctx,
  { device, profile }: Holder,
  typed = EMPTY_FORM,
  refusal?: Refusal,
): Promise<Response> {
  const { reader, services: { kv, clock, telegram } } = ctx.state;
  const ways = await waysIn(kv, device.player);
  const shown = { reader, profile, ways, typed, botName: telegram?.bot?.name ?? null };
  return accountPage(ctx, translator(TELEGRAM, reader)("telegram"), refusal, (problem) => (
    <>
      <Done reader={reader} url={ctx.url} />
      <TelegramForms {...shown} now={clock.now()} fault={refusal?.code} problem={problem} />
      <BackToAccount reader={reader} />
    </>
  ));
}

/** Gives the page to go on to. */
async function carryOut(ctx: Ctx, holder: Holder, typed: AccountForm): Promise<string | Refusal> {
  const { services } = ctx.state;
  switch (orRefuse(actSchema.safeParse(typed.act).data ?? refuse("bad_request"))) {
    case "birth":
      return await giveBirthMonth(services, holder.device.player, typed) ?? "/leaderboards";
    case "unlink":
      return await unlinkIdentity(services, holder, "telegram", typed.current) ?? ctx.url.pathname;
    case "link": {
      if (!typed.sure) return refuse("bad_confirmation");
      const linked = await linkTelegram(services, holder, typed);
      if (linked instanceof Refusal) return linked;
      enter(ctx, linked);
      return "/account?done=signed_in";
    }
  }
}

const post = forHolders(async (ctx, holder) => {
  const typed = await readAccountForm(ctx);
  const next = await carryOut(ctx, holder, typed);
  return next instanceof Refusal ? forms(ctx, holder, typed, next) : seeOther(ctx, next);
});

export const handler = define.handlers((ctx) => {
  orRefuse(ctx.state.services.telegram ?? refuse("not_found"));
  return (ctx.req.method === "POST" ? post : forHolders(forms))(ctx);
});

import type { ComponentChildren } from "preact";
import { RecoveryCode, TooYoung } from "@/components/account/parts.tsx";
import { Page } from "@/components/ui/page.tsx";
import { ACCOUNT } from "@/content/i18n/account.ts";
import type { SignedIn } from "@/lib/accounts/create.ts";
import { exportOf, hasProgress } from "@/lib/accounts/export.ts";
import type { Refusal } from "@/lib/i18n/refusal.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { enter } from "@/lib/web/account.ts";
import { type Ctx, dress, seeOther } from "@/lib/web/define.ts";
import { download } from "@/lib/web/files.ts";
import { formProblem } from "@/lib/web/problems.ts";

/** A narrow page of the account's, with the status of what it was refused for. */
export function accountPage(
  ctx: Ctx,
  title: string,
  refusal: Refusal | undefined,
  content: (problem?: string) => ComponentChildren,
): Promise<Response> {
  const { reader } = ctx.state;
  const { problem, status } = formProblem(ctx, refusal);
  dress(ctx, title, "account");
  return ctx.render(
    <Page reader={reader} url={ctx.url} width="narrow">
      {refusal?.code === "too_young"
        ? <TooYoung reader={reader} message={problem} />
        : content(problem)}
    </Page>,
    { status },
  );
}

/** The reply to the post that made the code, since only its hash is kept. */
export function recoveryCodePage(ctx: Ctx, code: string, next: string): Promise<Response> {
  const { reader } = ctx.state;
  return accountPage(
    ctx,
    translator(ACCOUNT, reader)("code"),
    undefined,
    () => <RecoveryCode reader={reader} code={code} next={next} />,
  );
}

/** Signs the browser in to an account that it already had, and goes on. */
export async function welcomeBack(ctx: Ctx, signedIn: SignedIn, next: string): Promise<Response> {
  const { services, playerId, device } = ctx.state;
  enter(ctx, signedIn);
  if (next) return seeOther(ctx, next);
  const isApart = !device && await hasProgress(services.kv, playerId);
  return seeOther(ctx, `/account?done=${isApart ? "apart" : "signed_in"}`);
}

/** All that is stored about a player, as a file to save. */
export function exportFile({ state }: Ctx, player: string, name: string): Response {
  const body = ReadableStream.from(exportOf(state.services, player)).pipeThrough(
    new TextEncoderStream(),
  );
  // As JSON it would be compressed, and so held whole in memory.
  return download(body, "application/octet-stream", `lamma ${name}`, "json");
}

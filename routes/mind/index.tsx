import { page } from "fresh";
import { z } from "zod";
import { Notice } from "@/components/ui/form.tsx";
import { Heading, Page } from "@/components/ui/page.tsx";
import { MIND } from "@/content/i18n/mind.ts";
import MindHall from "@/islands/mind_hall.tsx";
import { takeTry } from "@/lib/accounts/throttle.ts";
import { Refusal } from "@/lib/i18n/refusal.ts";
import { translator, wordsFor } from "@/lib/i18n/translate.ts";
import { joinByCode, leaveCircle, readCode } from "@/lib/mind/code.ts";
import { MIND_GAMES } from "@/lib/mind/games.ts";
import { readForm } from "@/lib/web/body.ts";
import { type Ctx, define, dress, seeOther, type Shown, type State } from "@/lib/web/define.ts";
import { formProblem } from "@/lib/web/problems.ts";

const formSchema = z.object({
  act: z.enum(["join", "leave"]).catch("join"),
  code: z.string().catch(""),
});

function hall(
  ctx: Ctx,
  refusal?: Refusal,
  typed?: string,
): Shown<{ problem?: string; typed?: string }> {
  const { problem, status } = formProblem(ctx, refusal);
  dress(ctx, translator(MIND, ctx.state.reader)("mind"), "charts", "mind_hall");
  return page({ problem, typed }, { status });
}

/** A guess is counted before it is looked up, so guesses sent at once all count. */
async function join(
  { services, playerId, address }: State,
  typed: string,
): Promise<Refusal | null> {
  const code = readCode(typed);
  if (code instanceof Refusal) return code;
  return await takeTry(services, address, "progressCode") ?? joinByCode(services, playerId, code);
}

export const handler = define.handlers({
  GET: (ctx) => hall(ctx),

  async POST(ctx) {
    const { act, code } = formSchema.parse(Object.fromEntries(await readForm(ctx.req)));
    if (act === "leave") {
      await leaveCircle(ctx.state.services, ctx.state.playerId);
      return seeOther(ctx, "/mind?done=left#done");
    }
    const refusal = await join(ctx.state, code);
    return refusal ? hall(ctx, refusal, code) : seeOther(ctx, "/mind?done=merged#done");
  },
});

export default define.page<typeof handler>(({ data, state: { reader, services }, url }) => {
  const t = translator(MIND, reader);
  const done = (["merged", "left"] as const).find((key) => key === url.searchParams.get("done"));
  const open = MIND_GAMES.map(({ id }) => id).filter((id) => !services.site.isHidden(id));
  return (
    <Page reader={reader} url={url}>
      <Heading art="brain" title={t("mind")} lead={t("lead")} />
      {done && (
        <div id="done">
          <Notice>{t(done)}</Notice>
        </div>
      )}
      <MindHall words={wordsFor(MIND, reader)} open={open} {...data} />
    </Page>
  );
});

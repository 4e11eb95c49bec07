import { z } from "zod";
import { makeMove, moveSchema } from "@/lib/duels/play.ts";
import { reportQuestion, reportSchema } from "@/lib/duels/report.ts";
import { rematch } from "@/lib/duels/start.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { readForm } from "@/lib/web/body.ts";
import { type Ctx, define, seeOther } from "@/lib/web/define.ts";
import { duelIdOf, entrantOf, spendPost } from "@/lib/web/duels.ts";
import { showDuel } from "@/routes/(_shared)/duel_page.tsx";

const formSchema = z.union([moveSchema, reportSchema, z.object({ type: z.literal("rematch") })]);

/** Does what the form asks, and gives the duel to go on to. */
async function act(
  ctx: Ctx,
  id: string,
  form: z.infer<typeof formSchema>,
): Promise<string | Refusal> {
  const { services, playerId: player, address, reader: { lang } } = ctx.state;
  if (form.type === "rematch") {
    const entrant = await entrantOf(ctx);
    return entrant instanceof Refusal ? entrant : rematch(services, entrant, id);
  }
  const outcome =
    await (form.type === "report"
      ? reportQuestion(services, id, { player, address, lang }, form)
      : makeMove(services, id, player, form));
  return outcome instanceof Refusal ? outcome : id;
}

export const handler = define.handlers({
  GET: (ctx) => showDuel(ctx, duelIdOf(ctx)),

  /** How long the redirect takes is the measure of the network's delay. */
  async POST(ctx) {
    const id = duelIdOf(ctx);
    const { data: form } = formSchema.safeParse(Object.fromEntries(await readForm(ctx.req)));
    const next = form ? spendPost(ctx) ?? await act(ctx, id, form) : refuse("bad_request");
    return next instanceof Refusal ? showDuel(ctx, id, next) : seeOther(ctx, `/duels/${next}`);
  },
});

import { z } from "zod";
import { refuse } from "@/lib/i18n/refusal.ts";
import { sheetToDraw, sheetToSee } from "@/lib/ink/access.ts";
import { callerIn } from "@/lib/web/api.ts";
import { readJson } from "@/lib/web/body.ts";
import { type Ctx, define } from "@/lib/web/define.ts";
import { orRefuse } from "@/lib/web/problems.ts";

const count = z.string().regex(/^\d{1,9}$/).transform(Number);
const addressSchema = z.object({
  turn: count,
  from: count.default(0),
  wait: z.stringbool().default(false),
});

function addressOf({ url, params }: Ctx): z.infer<typeof addressSchema> {
  const { data } = addressSchema.safeParse({ ...Object.fromEntries(url.searchParams), ...params });
  return orRefuse(data ?? refuse("bad_request"));
}

export const handler = define.handlers({
  async GET(ctx) {
    const { ink } = ctx.state.services;
    const { turn, from, wait } = addressOf(ctx);
    const sheet = orRefuse(sheetToSee((await callerIn(ctx)).room, turn));
    return Response.json({ batches: await (wait ? ink.wait(sheet, from) : ink.read(sheet, from)) });
  },

  async POST(ctx) {
    // Read first, so that a body sent slowly cannot land after its turn.
    const body = await readJson(ctx.req);
    const { room, playerId } = await callerIn(ctx);
    const sheet = orRefuse(sheetToDraw(room, playerId, addressOf(ctx).turn));
    return Response.json({ batches: orRefuse(await ctx.state.services.ink.add(sheet, body)) });
  },
});

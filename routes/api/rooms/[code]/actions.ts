import { refuse } from "@/lib/i18n/refusal.ts";
import { callerIn } from "@/lib/web/api.ts";
import { readJson } from "@/lib/web/body.ts";
import { define } from "@/lib/web/define.ts";
import { orRefuse, Refused } from "@/lib/web/problems.ts";

export const handler = define.handlers({
  async POST(ctx) {
    const { rooms } = ctx.state.services;
    const { room, playerId, reader: { lang } } = await callerIn(ctx);
    if (playerId === null) throw new Refused(refuse("no_seat"));
    const after = orRefuse(await rooms.act(room.code, playerId, await readJson(ctx.req)));
    return Response.json(rooms.view(after, { playerId, lang }));
  },
});

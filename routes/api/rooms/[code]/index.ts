import { callerIn } from "@/lib/web/api.ts";
import { define } from "@/lib/web/define.ts";

export const handler = define.handlers({
  async GET(ctx) {
    const { room, playerId, reader: { lang } } = await callerIn(ctx);
    return Response.json(ctx.state.services.rooms.view(room, { playerId, lang }));
  },
});

import { Refusal } from "@/lib/i18n/refusal.ts";
import { define } from "@/lib/web/define.ts";
import { codePage } from "@/routes/(_shared)/code_page.tsx";
import { roomPage } from "@/routes/(_shared)/room_page.tsx";

export const handler = define.handlers({
  async GET(ctx) {
    const { code = "" } = ctx.params;
    const room = await ctx.state.services.rooms.visit(code, {
      playerId: null,
      address: ctx.state.address,
    });
    return room instanceof Refusal
      ? codePage(ctx, "tv", code, room)
      : roomPage(ctx, room, { isTv: true });
  },
});

import { roomOnScreen } from "@/lib/contests/family_room.ts";
import { define } from "@/lib/web/define.ts";
import {
  closedPage,
  contestView,
  livingRoom,
  showScene,
} from "@/routes/(_shared)/contest_page.tsx";

export const handler = define.handlers({
  async GET(ctx) {
    const { services, address } = ctx.state;
    const room = await roomOnScreen(services, ctx.params.link ?? "", address);
    if (!room) return closedPage(ctx, livingRoom(ctx), 404);
    const view = contestView(ctx, room, null);
    return showScene(ctx, livingRoom(ctx), { view, hasAsked: false });
  },
});

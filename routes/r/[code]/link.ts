import { saveRoundLink } from "@/lib/board/round_link.ts";
import type { BoardState } from "@/lib/games/board/state.ts";
import { refuse } from "@/lib/i18n/refusal.ts";
import { controller, seatOf } from "@/lib/rooms/room.ts";
import { define, seeOther } from "@/lib/web/define.ts";
import { orRefuse, Refused } from "@/lib/web/problems.ts";

/** For the host alone: a player with the link could play the round ahead and learn its answers. */
export const handler = define.handlers({
  async POST(ctx) {
    const { services, playerId } = ctx.state;
    const room = orRefuse(await services.rooms.visit(ctx.params.code ?? "", ctx.state));
    if (seatOf(room, playerId) !== controller(room)) throw new Refused(refuse("not_host"));
    if (room.game !== "board" || !room.play) throw new Refused(refuse("wrong_phase"));
    return seeOther(
      ctx,
      `/board/link/${await saveRoundLink(services.kv, room.play.state as BoardState)}`,
    );
  },
});

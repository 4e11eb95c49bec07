import { answerSync } from "@/lib/sync/apply.ts";
import { define } from "@/lib/web/define.ts";
import { readSyncRequest } from "@/lib/web/sync.ts";
import { SYNC } from "@/sync.ts";

export const handler = define.handlers({
  async POST(ctx) {
    const { services, playerId: player, reader } = ctx.state;
    const request = await readSyncRequest(ctx);
    return Response.json(await answerSync(SYNC, { services, player }, request, reader));
  },
});

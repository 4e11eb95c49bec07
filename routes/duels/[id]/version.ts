import { sideOf } from "@/lib/duels/duel.ts";
import { readDuel } from "@/lib/duels/engine.ts";
import { mergedInto } from "@/lib/duels/merge.ts";
import { stampOf } from "@/lib/duels/view.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { define } from "@/lib/web/define.ts";
import { duelIdOf } from "@/lib/web/duels.ts";
import { Refused } from "@/lib/web/problems.ts";

/** What a waiting page polls. */
export const handler = define.handlers({
  async GET(ctx) {
    const [id, { services, playerId }] = [duelIdOf(ctx), ctx.state];
    const match = await readDuel(services, id);
    const stamp = match instanceof Refusal
      ? await mergedInto(services.kv, playerId, id)
      : sideOf(match.duel, playerId) !== null && stampOf(match.duel);
    if (!stamp) throw new Refused(refuse("no_duel"));
    return new Response(stamp, { headers: { "cache-control": "no-store" } });
  },
});

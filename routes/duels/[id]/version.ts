import { sideOf } from "@/lib/duels/duel.ts";
import { readDuel } from "@/lib/duels/engine.ts";
import { refuse } from "@/lib/i18n/refusal.ts";
import { define } from "@/lib/web/define.ts";
import { duelIdOf } from "@/lib/web/duels.ts";
import { orRefuse, Refused } from "@/lib/web/problems.ts";
import { stampOf } from "@/lib/duels/view.ts";

/** What a waiting page polls. */
export const handler = define.handlers({
  async GET(ctx) {
    const { duel } = orRefuse(await readDuel(ctx.state.services, duelIdOf(ctx)));
    if (sideOf(duel, ctx.state.playerId) === null) throw new Refused(refuse("no_duel"));
    return new Response(stampOf(duel), { headers: { "cache-control": "no-store" } });
  },
});

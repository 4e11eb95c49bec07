import { z } from "zod";
import { refuse } from "@/lib/i18n/refusal.ts";
import { handOutCategory, handOutStage, offeredTo } from "@/lib/offline/hand_out.ts";
import { spendDownload } from "@/lib/offline/limits.ts";
import { isSameOrigin } from "@/lib/web/address.ts";
import { parseBody } from "@/lib/web/api.ts";
import { requireOpen } from "@/lib/web/closed_games.ts";
import { define } from "@/lib/web/define.ts";
import { orRefuse, Refused } from "@/lib/web/problems.ts";

const wantedSchema = z.union([
  z.strictObject({ category: z.string().max(80) }),
  z.strictObject({ stage: z.int().positive() }),
]);

export const handler = define.handlers({
  async GET({ state: { services, playerId: player, reader: { lang } } }) {
    return Response.json(await offeredTo(services, { player, lang }));
  },

  async POST(ctx) {
    const { services, playerId: player, address, reader: { lang } } = ctx.state;
    if (!isSameOrigin(ctx, services.settings)) throw new Refused(refuse("bad_origin"));
    const wanted = await parseBody(ctx, wantedSchema);
    requireOpen(ctx, "stage" in wanted ? "adventure" : "board");
    orRefuse(spendDownload(services.clock, player, address));
    const pack = "stage" in wanted
      ? await handOutStage(services, { player, lang }, wanted.stage)
      : await handOutCategory(services, { player, lang }, wanted.category);
    return Response.json(orRefuse(pack));
  },
});

// The server's side of syncing offline play.
import { journeyOf } from "@/lib/adventure/progress.ts";
import { STAGES } from "@/lib/adventure/stages.ts";
import { ownedHelps } from "@/lib/board/shop.ts";
import { balanceOf } from "@/lib/ledger/ledger.ts";
import type { Basics } from "@/lib/platform/basics.ts";
import type { Registry } from "@/lib/sync/apply.ts";
import { type Belongings, BELONGINGS_READ, ROUND_KIND, STAGE_KIND } from "./packs.ts";
import { settleRound } from "./settle_round.ts";
import { settleStage } from "./settle_stage.ts";

export const OFFLINE_KINDS: Registry<Basics>["kinds"] = {
  [ROUND_KIND]: settleRound,
  [STAGE_KIND]: settleStage,
};

export const OFFLINE_READS: Registry<Basics>["reads"] = {
  async [BELONGINGS_READ]({ services: { kv, settings }, player }): Promise<Belongings> {
    const [journey, hearts, boughtHelps] = await Promise.all([
      journeyOf(kv, player),
      balanceOf(kv, player, "hearts"),
      ownedHelps(kv, player),
    ]);
    const timeZone = settings.LAMMA_TIME_ZONE;
    return { journey, hearts, boughtHelps, timeZone, lastStage: STAGES.length };
  },
};

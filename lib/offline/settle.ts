// The server's side of syncing offline play.
import { journeyOf } from "@/lib/adventure/progress.ts";
import { STAGES } from "@/lib/adventure/stages.ts";
import { ownedHelps } from "@/lib/board/shop.ts";
import { balanceOf } from "@/lib/ledger/ledger.ts";
import type { Basics } from "@/lib/platform/basics.ts";
import { kindOf, type Registry } from "@/lib/sync/apply.ts";
import { type Belongings, BELONGINGS_READ, ROUND_KIND, STAGE_KIND } from "./packs.ts";
import { roundLogSchema, settleRound } from "./settle_round.ts";
import { settleStage, stageLogSchema } from "./settle_stage.ts";

export const OFFLINE_KINDS: Registry<Basics>["kinds"] = {
  [ROUND_KIND]: kindOf(roundLogSchema, settleRound, "bad_offline_play"),
  [STAGE_KIND]: kindOf(stageLogSchema, settleStage, "bad_offline_play"),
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

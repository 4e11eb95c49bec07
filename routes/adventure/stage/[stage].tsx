import { StageLobby } from "@/components/adventure/stage.tsx";
import { SOLO } from "@/content/i18n/solo.ts";
import { worldOf } from "@/content/worlds.ts";
import type { Journey } from "@/lib/adventure/journey.ts";
import { stageMode } from "@/lib/adventure/mode.ts";
import { stageTable } from "@/lib/adventure/stage_table.ts";
import { stageNamed } from "@/lib/adventure/stages.ts";
import { refuse } from "@/lib/i18n/refusal.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { type Ctx, define } from "@/lib/web/define.ts";
import { orRefuse } from "@/lib/web/problems.ts";
import { type Venue, venueHandlers } from "@/routes/(_shared)/solo_page.tsx";

async function venueOf({ params, state: { reader, services } }: Ctx): Promise<Venue<Journey>> {
  const { rows } = await stageTable(services.kv);
  const row = orRefuse(stageNamed(rows, params.stage) ?? refuse("not_found"));
  const { art, hue, glow } = worldOf(row.stage);
  return {
    mode: stageMode(row),
    title: translator(SOLO, reader)("stage", { stage: row.stage }),
    look: { art, hue, glow },
    exit: "/adventure",
    Lobby: (props) => <StageLobby {...props} row={row} />,
  };
}

export const handler = define.handlers(venueHandlers(venueOf));

import { SurvivalLobby } from "@/components/solo/survival.tsx";
import { LOOKS } from "@/components/solo/looks.ts";
import { SOLO } from "@/content/i18n/solo.ts";
import { SURVIVAL } from "@/lib/survival/mode.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { type Ctx, define } from "@/lib/web/define.ts";
import { type Venue, venueHandlers } from "@/routes/(_shared)/solo_page.tsx";

function venueOf({ state: { reader } }: Ctx): Venue<typeof SURVIVAL.fresh> {
  const title = translator(SOLO, reader)("survival");
  return { mode: SURVIVAL, title, look: LOOKS.survival, exit: "/", Lobby: SurvivalLobby };
}

export const handler = define.handlers(venueHandlers(venueOf));

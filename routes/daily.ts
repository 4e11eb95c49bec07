import { DailyLobby } from "@/components/solo/daily.tsx";
import { LOOKS } from "@/components/solo/looks.ts";
import { SOLO } from "@/content/i18n/solo.ts";
import { DAILY } from "@/lib/daily/mode.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { type Ctx, define } from "@/lib/web/define.ts";
import { type Venue, venueHandlers } from "@/routes/(_shared)/solo_page.tsx";

function venueOf({ state: { reader } }: Ctx): Venue<typeof DAILY.fresh> {
  const title = translator(SOLO, reader)("daily");
  return { mode: DAILY, title, look: LOOKS.daily, exit: "/", Lobby: DailyLobby };
}

export const handler = define.handlers(venueHandlers(venueOf));

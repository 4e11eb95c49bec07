import { PracticeLobby } from "@/components/adventure/practice.tsx";
import { LOOKS } from "@/components/solo/looks.ts";
import { SOLO } from "@/content/i18n/solo.ts";
import { PRACTICE } from "@/lib/adventure/practice.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { type Ctx, define } from "@/lib/web/define.ts";
import { type Venue, venueHandlers } from "@/routes/(_shared)/solo_page.tsx";

function venueOf({ state: { reader } }: Ctx): Venue<typeof PRACTICE.fresh> {
  const title = translator(SOLO, reader)("practice");
  return { mode: PRACTICE, title, look: LOOKS.practice, exit: "/adventure", Lobby: PracticeLobby };
}

export const handler = define.handlers(venueHandlers(venueOf));

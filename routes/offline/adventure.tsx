import { page } from "fresh";
import { OFFLINE } from "@/content/i18n/offline.ts";
import { SOLO } from "@/content/i18n/solo.ts";
import { SOLO_PLAY } from "@/content/i18n/solo_play.ts";
import OfflineAdventure from "@/islands/offline_adventure.tsx";
import { refusalWords } from "@/lib/i18n/explain.ts";
import { translator, wordsFor } from "@/lib/i18n/translate.ts";
import { requireOpen } from "@/lib/web/closed_games.ts";
import { define, dress } from "@/lib/web/define.ts";

/** What the rules can say to a player. */
const REFUSALS = ["answer_late", "bad_choice", "help_not_owned", "question_closed"] as const;

export const handler = define.handlers({
  GET(ctx) {
    requireOpen(ctx, "adventure");
    dress(ctx, translator(SOLO, ctx.state.reader)("adventure"), "solo", "solo_play", "offline");
    return page({});
  },
});

export default define.page(({ state: { reader, preferences: { sound, playful } } }) => (
  <OfflineAdventure
    words={wordsFor(SOLO_PLAY, reader)}
    soloWords={wordsFor(SOLO, reader)}
    offlineWords={wordsFor(OFFLINE, reader)}
    refusals={refusalWords(REFUSALS, reader)}
    effects={{ sound, playful }}
  />
));

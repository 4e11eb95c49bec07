import { page } from "fresh";
import { BOARD_PAGES } from "@/content/i18n/board_pages.ts";
import { OFFLINE } from "@/content/i18n/offline.ts";
import { ROOM } from "@/content/i18n/room.ts";
import OfflineBoard from "@/islands/offline_board.tsx";
import { freshDraft } from "@/lib/board/setup_form.ts";
import { refusalWords } from "@/lib/i18n/explain.ts";
import { translator, wordsFor } from "@/lib/i18n/translate.ts";
import { requireOpen } from "@/lib/web/closed_games.ts";
import { define, dress } from "@/lib/web/define.ts";

/** What the rules can say to a host. */
const REFUSALS = [
  "bad_category_count",
  "bad_choice",
  "bad_team_count",
  "bad_team_name",
  "card_used",
  "help_locked",
  "same_team_names",
  "too_late",
  "wrong_phase",
] as const;

export const handler = define.handlers({
  GET(ctx) {
    requireOpen(ctx, "board");
    const title = translator(BOARD_PAGES, ctx.state.reader)("name");
    dress(ctx, title, "room", "board", "setup", "offline");
    return page({});
  },
});

export default define.page(({ state: { reader, preferences } }) => {
  const { sound, playful, music, track } = preferences;
  const draftOf = (preset: string) =>
    freshDraft(new URLSearchParams({ preset }), preferences, reader.lang);
  return (
    <OfflineBoard
      words={wordsFor(BOARD_PAGES, reader)}
      roomWords={wordsFor(ROOM, reader)}
      offlineWords={wordsFor(OFFLINE, reader)}
      refusals={refusalWords(REFUSALS, reader)}
      drafts={{ classic: draftOf("classic"), series: draftOf("series") }}
      sound={{ sound, playful, music, track }}
    />
  );
});

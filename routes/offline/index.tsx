import { page } from "fresh";
import { LOOKS } from "@/components/solo/looks.ts";
import { Heading, Page } from "@/components/ui/page.tsx";
import { BOARD } from "@/content/i18n/board.ts";
import { CATEGORIES } from "@/content/i18n/categories.ts";
import { MIND } from "@/content/i18n/mind.ts";
import { OFFLINE } from "@/content/i18n/offline.ts";
import { SOLO } from "@/content/i18n/solo.ts";
import OfflineHome from "@/islands/offline_home.tsx";
import { OFFLINE_ADVENTURE, OFFLINE_BOARD } from "@/lib/app_cache/protocol.ts";
import { GROUPS } from "@/lib/bank/taxonomy.ts";
import { translator, wordsFor } from "@/lib/i18n/translate.ts";
import { OFFLINE_MIND_GAMES } from "@/lib/offline/mind_games.ts";
import { define, dress } from "@/lib/web/define.ts";

export const handler = define.handlers({
  GET(ctx) {
    dress(ctx, translator(OFFLINE, ctx.state.reader)("title"), "offline");
    return page({});
  },
});

export default define.page(({ state: { reader, services: { site } }, url }) => {
  const t = translator(OFFLINE, reader);
  const boardName = translator(BOARD, reader)("name");
  const board = { path: OFFLINE_BOARD, name: boardName, art: "bullseye", hue: 215 };
  const adventureName = translator(SOLO, reader)("adventure");
  const adventure = { ...LOOKS.adventure, path: OFFLINE_ADVENTURE, name: adventureName };
  const mind = OFFLINE_MIND_GAMES.filter(({ id }) => !site.isHidden(id)).map((
    { id, art, hue },
  ) => ({ path: `/mind/${id}`, name: translator(MIND, reader)(id), art, hue }));
  return (
    <Page reader={reader} url={url}>
      <Heading art="airplane" title={t("title")} lead={t("lead")} />
      <noscript>
        <p class="problem">{t("needs_script")}</p>
      </noscript>
      <OfflineHome
        words={wordsFor(OFFLINE, reader)}
        board={site.isHidden("board") ? null : board}
        adventure={site.isHidden("adventure") ? null : adventure}
        mind={mind}
        groups={GROUPS.map((group) => [group, translator(CATEGORIES, reader)(group)])}
      />
    </Page>
  );
});

import { Fragment, type VNode } from "preact";
import { CodePanel } from "@/components/mind/hall/code.tsx";
import { Curve } from "@/components/mind/hall/curve.tsx";
import { GameTile } from "@/components/mind/hall/tile.tsx";
import { SyncLine } from "@/components/sync/sync_line.tsx";
import { useSyncStatus } from "@/components/sync/use_sync.ts";
import type { MindKey } from "@/content/i18n/mind.ts";
import { translatorFrom, type Words } from "@/lib/i18n/translate.ts";
import type { MindId } from "@/lib/mind/game.ts";
import { MIND_GAMES } from "@/lib/mind/games.ts";

interface Props {
  words: Words<MindKey>;
  /** The games that are not hidden. */
  open: MindId[];
  typed?: string;
  problem?: string;
}

export default function MindHall({ words, open, typed, problem }: Props): VNode {
  const t = translatorFrom(words);
  const status = useSyncStatus();
  const games = MIND_GAMES.filter(({ id }) => open.includes(id));
  return (
    <Fragment key={status.turn}>
      <ul class="mind-tiles">
        {games.map((game) => (
          <li key={game.id}>
            <GameTile game={game} t={t} />
          </li>
        ))}
      </ul>
      <div class="mind-records">
        <section class="panel stack">
          <div class="row spread">
            <h2>{t("chart")}</h2>
            <SyncLine status={status} t={t} />
          </div>
          <div class="curves">
            {games.map((game, index) => <Curve key={game.id} game={game} colour={index} t={t} />)}
          </div>
          <p class="no-curves muted">{t("chart_empty")}</p>
        </section>
        <CodePanel t={t} isOffline={status.state === "offline"} typed={typed} problem={problem} />
      </div>
    </Fragment>
  );
}

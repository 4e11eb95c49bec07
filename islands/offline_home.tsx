import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { sizeText } from "@/components/offline/download_row.tsx";
import {
  CategoryShelf,
  type GameFace,
  MindShelf,
  StageShelf,
} from "@/components/offline/shelves.tsx";
import { useDownloads } from "@/components/offline/use_downloads.ts";
import { SyncLine } from "@/components/sync/sync_line.tsx";
import { useSyncStatus } from "@/components/sync/use_sync.ts";
import { Art, hueStyle } from "@/components/ui/art.tsx";
import { Problem } from "@/components/ui/form.tsx";
import type { OfflineKey } from "@/content/i18n/offline.ts";
import { bytesOf } from "@/lib/app_cache/kept_pages.ts";
import { OFFLINE_HOME } from "@/lib/app_cache/protocol.ts";
import type { Group } from "@/lib/bank/taxonomy.ts";
import { translatorFrom, type Words } from "@/lib/i18n/translate.ts";
import type { SyncStatus } from "@/lib/sync/queue.ts";

/** None is about the player, so the page may be kept. A closed game is `null`. */
interface Props {
  words: Words<OfflineKey>;
  board: GameFace | null;
  adventure: GameFace | null;
  mind: GameFace[];
  groups: [Group, string][];
}

function Tile({ game, note }: { game: GameFace; note?: string }): VNode {
  return (
    <li>
      <a class="hued" style={hueStyle(game.hue)} href={game.path}>
        <Art name={game.art} />
        <b>{game.name}</b>
        {note && <small>{note}</small>}
      </a>
    </li>
  );
}

function Shelves(
  { words, board, adventure, mind, groups, status }: Props & { status: SyncStatus },
): VNode {
  const t = translatorFrom(words);
  const isOffline = status.state === "offline";
  const downloads = useDownloads(t, isOffline);
  const { entries, pages, progress, problem } = downloads;
  const [isStandIn, setStandIn] = useState(false);
  useEffect(() => setStandIn(location.pathname !== OFFLINE_HOME), []);

  const isKept = ({ path }: GameFace): boolean => pages.some((page) => page.path === path);
  const counted = ([[board, "category"], [adventure, "stage"]] as const).flatMap(([game, kind]) => {
    const count = entries?.filter((entry) => entry.kind === kind).length;
    return game && count && isKept(game) ? [{ game, note: t(`${kind}_count`, { count }) }] : [];
  });
  const tiles = [...counted, ...mind.filter(isKept).map((game) => ({ game }))];
  const bytes = (entries ?? []).reduce((sum, entry) => sum + entry.bytes, bytesOf(pages));
  const shelf = { downloads, t };
  return (
    <>
      {(isOffline || isStandIn) && (
        <div class="panel row no-network">
          <b class="grow">{t("no_network")}</b>
          <button type="button" class="button" onClick={() => location.reload()}>
            {t("try_again")}
          </button>
        </div>
      )}
      <section class="stack" data-loaded={entries !== null || undefined}>
        <h2>{t("ready")}</h2>
        {tiles.length > 0
          ? <ul class="ready">{tiles.map((tile) => <Tile key={tile.game.path} {...tile} />)}</ul>
          : (
            <p class="panel fact none-ready">
              <Art name="inbox-tray" />
              {entries && t("nothing")}
            </p>
          )}
        <div class="row spread">
          <SyncLine status={status} t={t} />
          <small class="muted">{t("on_device", { size: sizeText(bytes, t) })}</small>
        </div>
      </section>
      <div class="shelves">
        {board && <CategoryShelf {...shelf} game={board} groups={groups} />}
        {adventure && <StageShelf {...shelf} game={adventure} />}
        {mind.length > 0 && <MindShelf {...shelf} games={mind} />}
      </div>
      <p class="muted">{t("seen_terms")}</p>
      {(progress !== null || problem) && (
        <div class="panel stack download-state">
          {progress !== null && (
            <label class="meter">
              <b>{t("downloading")}</b>
              <progress value={progress} />
            </label>
          )}
          <Problem message={problem} />
        </div>
      )}
    </>
  );
}

export default function OfflineHome(props: Props): VNode {
  const status = useSyncStatus();
  const [isSupported, setSupported] = useState(true);
  useEffect(() => setSupported("serviceWorker" in navigator), []);
  return isSupported
    ? <Shelves key={status.turn} {...props} status={status} />
    : <Problem message={translatorFrom(props.words)("unsupported")} />;
}

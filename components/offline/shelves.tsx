// What can be downloaded for each game.
import type { VNode } from "preact";
import { currentStage } from "@/lib/adventure/journey.ts";
import { bytesOf } from "@/lib/app_cache/kept_pages.ts";
import type { Group } from "@/lib/bank/taxonomy.ts";
import { categoryRange, TEAMS } from "@/lib/games/board/numbers.ts";
import { inLang } from "@/lib/i18n/lang.ts";
import type { Entry } from "@/lib/offline/library.ts";
import { type Offered, STAGES_AHEAD } from "@/lib/offline/packs.ts";
import { range } from "@/lib/platform/list.ts";
import { secureRandom } from "@/lib/platform/random.ts";
import { DownloadRow, ShelfFrame, type ShelfProps } from "./download_row.tsx";

/** The most that two teams play. What they leave out feeds the wheel. */
const ROUND_WORTH = categoryRange("classic", TEAMS.classic.min).max;

export interface GameFace {
  path: string;
  name: string;
  art: string;
  hue: number;
}

function heldAs(
  entry: Entry | undefined,
  { remove }: ShelfProps["downloads"],
): { bytes: number; remove(): void } | undefined {
  return entry && { bytes: entry.bytes, remove: () => remove(entry) };
}

export function MindShelf(props: ShelfProps & { games: GameFace[] }): VNode {
  const { games, downloads, t } = props;
  const keptAt = (path: string) => downloads.pages.find((page) => page.path === path);
  const jobs = games.filter(({ path }) => !keptAt(path)).map(({ path }) => ({ page: path }));
  const bulk = { label: t("all_games"), jobs };
  return (
    <ShelfFrame art="brain" title={t("mind")} terms={t("mind_terms")} {...{ bulk, downloads }}>
      <ul class="downloads">
        {games.map(({ path, name }) => {
          const page = keptAt(path);
          const held = page && { bytes: bytesOf([page]), remove: () => downloads.remove(page) };
          return <DownloadRow key={path} {...props} name={name} job={{ page: path }} held={held} />;
        })}
      </ul>
    </ShelfFrame>
  );
}

export function StageShelf(props: ShelfProps & { game: GameFace }): VNode {
  const { game, downloads, t } = props;
  const { belongings, entries } = downloads;
  const held = new Map(
    entries?.flatMap((entry) => entry.kind === "stage" ? [[entry.row.stage, entry]] : []),
  );
  const ahead = belongings
    ? range(STAGES_AHEAD).map((step) => currentStage(belongings.journey) + step)
      .filter((stage) => stage <= belongings.lastStage)
    : [];
  const jobs = ahead.filter((stage) => !held.has(stage)).map((stage) => ({ stage }));
  const bulk = { label: t("all_stages"), jobs };
  return (
    <ShelfFrame art={game.art} title={game.name} terms={t("stage_terms")} {...{ bulk, downloads }}>
      <ul class="downloads">
        {[...new Set([...held.keys(), ...ahead])].sort((a, b) =>
          a - b
        ).map((stage) => (
          <DownloadRow
            key={stage}
            {...props}
            name={t("stage", { stage })}
            job={{ stage }}
            held={heldAs(held.get(stage), downloads)}
          />
        ))}
      </ul>
    </ShelfFrame>
  );
}

export function CategoryShelf(
  props: ShelfProps & { game: GameFace; groups: [Group, string][] },
): VNode {
  const { game, groups, downloads, t } = props;
  const held = downloads.entries?.filter((entry) => entry.kind === "category") ?? [];
  const others = downloads.offered
    ?.filter(({ id }) => !held.some(({ category }) => category.id === id)) ?? [];
  const jobs = secureRandom().shuffle(others.filter(({ isGeneral }) => isGeneral))
    .slice(0, Math.max(0, ROUND_WORTH - held.length)).map(({ id }) => ({ category: id }));
  const bulk = { label: t("pick_for_me"), jobs };
  const row = ({ id, name }: Offered, entry?: Entry): VNode => (
    <DownloadRow
      key={id}
      {...props}
      name={inLang(name, t.lang)}
      job={{ category: id }}
      held={heldAs(entry, downloads)}
    />
  );
  return (
    <ShelfFrame art={game.art} title={game.name} terms={t("board_terms")} {...{ bulk, downloads }}>
      {held.length > 0 && (
        <ul class="downloads">{held.map((one) => row(one.category, one))}</ul>
      )}
      {others.length > 0 && (
        <details class="choose">
          <summary class="button">{t("choose_categories")}</summary>
          {groups.map(([group, name]) => {
            const members = others.filter((category) => category.group === group);
            return members.length > 0 && (
              <div key={group}>
                <h3>{name}</h3>
                <ul class="downloads">{members.map((category) => row(category))}</ul>
              </div>
            );
          })}
        </details>
      )}
    </ShelfFrame>
  );
}

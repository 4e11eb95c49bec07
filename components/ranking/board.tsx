import type { VNode } from "preact";
import { Podium } from "@/components/rooms/podium.tsx";
import { Flaired } from "@/components/site/flair.tsx";
import { classes } from "@/components/ui/classes.ts";
import { Empty, Fact } from "@/components/ui/page.tsx";
import { RANKING } from "@/content/i18n/ranking.ts";
import { RANKS } from "@/content/ranks.ts";
import { inLang } from "@/lib/i18n/lang.ts";
import { type Reader, translator } from "@/lib/i18n/translate.ts";
import { HUNDREDTHS } from "@/lib/ranking/hundredths.ts";
import type { Leaderboard, WhyUnranked } from "@/lib/ranking/leaderboard.ts";
import type { Flairs } from "@/lib/site/tags.ts";

const ON_PODIUM = 3;
/** Where an unranked player can mend it. Only an account that Telegram made has no age. */
const WAYS_IN = {
  guest: ["/account/new?next=/leaderboards", "sign_up"],
  no_age: ["/account/telegram#birth", "account"],
  young: ["/family/teen", "link_parent"],
  held: null,
} as const;

interface Props {
  board: Leaderboard;
  viewer: string;
  flairs: Flairs;
  why: WhyUnranked | null;
  /** Where this board's points are won; `null` for a season that is over. */
  playPath: string | null;
  /** Cups are whole, where points are in hundredths. */
  isCups?: boolean;
  reader: Reader;
}

function Yours({ board: { yours }, why, playPath, isCups, reader }: Props): VNode | null {
  const t = translator(RANKING, reader);
  if (!playPath && yours.rank === null) return null;
  const [path, label] = (why && WAYS_IN[why]) ?? [null, "play" as const];
  return (
    <div class="panel row your-place">
      <p class="grow">
        <b>
          {yours.rank === null
            ? t(`why_${why ?? (isCups ? "no_cups" : "no_points")}`)
            : t("your_place", { rank: yours.rank })}
        </b>
        <br />
        <span class="muted">
          {isCups
            ? t("your_cups", { points: yours.score })
            : t("your_points", { points: yours.score / HUNDREDTHS })}
        </span>
      </p>
      {playPath && <a class="button primary" href={path ?? playPath}>{t(label)}</a>}
    </div>
  );
}

/** The viewer's own place, then the top of a table. */
export function Board(props: Props): VNode {
  const { board: { top }, viewer, flairs, why, playPath, isCups, reader } = props;
  const t = translator(RANKING, reader);
  const points = (score: number): string => t.number(isCups ? score : score / HUNDREDTHS);
  return (
    <>
      <Yours {...props} />
      {top.length === 0
        ? (
          <Empty art="trophy">
            <p>{t("empty")}</p>
            {playPath && why && <a class="button" href={playPath}>{t("play")}</a>}
          </Empty>
        )
        : (
          <Podium
            places={top.map(({ player, name, rank, score }) => ({
              name,
              flair: flairs.get(player),
              rank,
              label: points(score),
            }))}
          />
        )}
      {top.length > ON_PODIUM && (
        <ol class="scores">
          {top.slice(ON_PODIUM).map(({ player, name, rank, score }) => (
            <li key={player} class={classes(player === viewer && "is-you")}>
              <b>{t.number(rank)}</b>
              <span class="grow">
                <Flaired name={name} flair={flairs.get(player)} />
              </span>
              <b>{points(score)}</b>
            </li>
          ))}
        </ol>
      )}
    </>
  );
}

export function RankList({ reader }: { reader: Reader }): VNode {
  const t = translator(RANKING, reader);
  return (
    <ol class="panel tiles ladder">
      {RANKS.map(({ name, art, points, answers }) => (
        <li key={art}>
          <Fact art={art} name={inLang(name, reader.lang)}>
            {t("rank_needs", { points, answers })}
          </Fact>
        </li>
      ))}
    </ol>
  );
}

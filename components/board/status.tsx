import type { VNode } from "preact";
import { Invite, Qr } from "@/components/rooms/invite.tsx";
import { useRoom } from "@/components/rooms/screen.ts";
import { Art, Icon, tone } from "@/components/ui/art.tsx";
import { MOST_ACROSS } from "./grid.tsx";
import { actsFor, type BoardProps, isHelp, Move, teamName } from "./parts.ts";

export function Undo({ view, t }: BoardProps): VNode | null {
  if (!view.you?.isHost || !view.canUndo) return null;
  return (
    <Move action={{ type: "undo" }}>
      <Icon name="rotate-left" />
      {t("undo")}
    </Move>
  );
}

export function newsText({ view, t }: BoardProps): string {
  const { news } = view;
  // A help is told while its question is open.
  if (!news || isHelp(news.kind)) return t(view.you?.isHost ? "pick_a_card" : "host_picks");
  return t(`news_${news.kind}`, { team: teamName(view, news.team) });
}

/** Before the first card. A round can start with no lobby, so this is where a room is shown. */
function WayIn({ view: { code, desk, columns }, t }: BoardProps): VNode | null {
  const { isTv, origin, r } = useRoom();
  if (isTv) {
    return (
      <>
        <span class="chip join-here">
          {t("join_at")} <bdi dir="ltr">{new URL(origin).host}/r/{code}</bdi>
        </span>
        {/* A board of several bands has no height to spare. */}
        {columns.length <= MOST_ACROSS && <Qr path={`/r/${code}`} alt={r("scan")} />}
      </>
    );
  }
  if (!desk || !code) return null;
  return (
    <details class="way-in">
      <summary class="button">
        <Icon name="tv" />
        {t("add_screens")}
      </summary>
      <Invite />
    </details>
  );
}

/** The line above the cards: whose turn it is, what just happened, and what is still hidden. */
export function Status({ view, t }: BoardProps): VNode {
  const { turn, surprisesLeft, doubling } = view;
  return (
    <div class="row status">
      <span class={`chip toned ${tone(turn)}`}>{t("turn_of", { team: teamName(view, turn) })}</span>
      <p class="news">{newsText({ view, t })}</p>
      {doubling && <span class="chip">{t("doubled")}</span>}
      {view.teams[turn]?.canDouble && actsFor(view, turn) && (
        <Move action={{ type: "double", team: turn }}>
          <Art name="sparkles" />
          {t("double")}
        </Move>
      )}
      {surprisesLeft !== null && (
        <span class="chip">
          <Art name="wrapped-gift" />
          {t("surprises_left", { count: surprisesLeft })}
        </span>
      )}
      {!view.begun && <WayIn view={view} t={t} />}
      <Undo view={view} t={t} />
    </div>
  );
}

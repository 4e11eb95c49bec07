import type { VNode } from "preact";
import { Art, Icon, tone } from "@/components/ui/art.tsx";
import { actsFor, type BoardProps, Move, teamName } from "./parts.ts";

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
  if (!news) return t(view.you?.isHost ? "pick_a_card" : "host_picks");
  const team = teamName(view, news.team);
  switch (news.kind) {
    case "right":
    case "nobody":
    case "bonus":
    case "penalty":
    case "undo":
      return t(`news_${news.kind}`, { team });
    default:
      return t("news_help", { team, help: t(`help_${news.kind}`) });
  }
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
      <Undo view={view} t={t} />
    </div>
  );
}

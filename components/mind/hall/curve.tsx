import type { VNode } from "preact";
import { LineChart } from "@/components/charts/line_chart.tsx";
import type { MindKey } from "@/content/i18n/mind.ts";
import type { Translate } from "@/lib/i18n/translate.ts";
import type { MindGame } from "@/lib/mind/game.ts";
import { useProgress } from "../use_progress.ts";

/** More dots than this run together on a phone. */
const MOST_POINTS = 20;

interface Props {
  game: MindGame;
  colour: number;
  t: Translate<MindKey>;
}

/** A game's latest sessions. Nothing until there is one. */
export function Curve({ game, colour, t }: Props): VNode | null {
  const sessions = game.history(useProgress(game).progress).slice(-MOST_POINTS);
  if (sessions.length === 0) return null;
  const points = sessions.map(([, value], index) => ({ label: t.number(index + 1), value }));
  const title = t(`${game.id}_chart`);
  return (
    <div class="curve" data-game={game.id}>
      <h3>{t(game.id)}</h3>
      <p class="muted">{title}</p>
      <LineChart t={t} title={title} points={points} colour={colour} />
    </div>
  );
}

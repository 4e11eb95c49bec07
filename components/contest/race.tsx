import type { VNode } from "preact";
import { Art, tone } from "@/components/ui/art.tsx";
import type { ContestView, Lane } from "@/lib/games/contest/view.ts";
import type { T } from "./parts.tsx";

const MEDALS = ["1st-place-medal", "2nd-place-medal", "3rd-place-medal"];

interface Props {
  view: ContestView & { phase: string };
  t: T;
}

/** Nobody is marked wrong in front of the family. */
function Mark({ lane, phase, t }: { lane: Lane; phase: string; t: T }): VNode | null {
  if (phase === "question") {
    return lane.answered
      ? <Art name="check-mark-button" alt={t("answered")} />
      : <Art name="thinking-face" alt={t("thinking")} />;
  }
  if (phase === "reveal") return lane.scored ? <Art name="glowing-star" alt={t("scored")} /> : null;
  return <Art name={(lane.score > 0 && MEDALS[lane.rank - 1]) || "clapping-hands"} />;
}

/** Everyone's picture runs along a lane as they score. */
export function Race({ view: { lanes, mostPoints, phase }, t }: Props): VNode {
  const shown = phase === "finished" ? lanes.toSorted((a, b) => a.rank - b.rank) : lanes;
  return (
    <ul class="card race" style={`--lanes:${lanes.length}`}>
      {shown.map((lane) => (
        <li key={lane.player} class={tone(lane.player)}>
          <bdi>{lane.name}</bdi>
          <span class="lane" style={`--run:${lane.score / mostPoints}`}>
            <Art name={lane.art ?? "star"} />
          </span>
          <b>{t.number(lane.score)}</b>
          <span class="mark">
            <Mark lane={lane} phase={phase} t={t} />
          </span>
        </li>
      ))}
    </ul>
  );
}

export function Winners({ view: { lanes }, t }: Props): VNode {
  const names = lanes.filter(({ rank, score }) => rank === 1 && score > 0).map(({ name }) => name);
  const isShared = names.length === 0 || names.length === lanes.length;
  const listed = names.join(t.lang === "en" ? ", " : "، ");
  return (
    <div class="card asking winners">
      <Art name="trophy" />
      <h2 tabIndex={-1} data-focus>{isShared ? t("all_done") : t("winners", { names: listed })}</h2>
    </div>
  );
}

import type { VNode } from "preact";
import { WHEEL_MULTIPLIERS } from "@/lib/games/board/numbers.ts";
import type { Wheel as WheelState } from "@/lib/games/board/state.ts";
import { actsFor, type BoardProps, Move, teamName } from "./parts.ts";
import { Undo } from "./status.tsx";
import { Wheel } from "./wheel.tsx";

export function wheelTitle({ view, t }: BoardProps, { tiebreak, teams }: WheelState): string {
  return tiebreak
    ? t("tiebreak_title")
    : t("wheel_title", { team: teamName(view, teams[0] ?? null) });
}

export function WheelScene({ view, t, wheel }: BoardProps & { wheel: WheelState }): VNode {
  const { teams, tiebreak, multiplier } = wheel;
  const labels = WHEEL_MULTIPLIERS.map((times) => `×${t.number(times)}`);
  const stop = multiplier === null
    ? null
    : WHEEL_MULTIPLIERS.findIndex((times) => times === multiplier);
  const isHost = view.you?.isHost;
  return (
    <div class="scene wheel-scene">
      <Wheel labels={labels} stop={stop} />
      <div class="stack">
        <h2 class="headline">
          {wheelTitle({ view, t }, wheel)}
        </h2>
        {multiplier === null
          ? <p class="muted">{t(tiebreak ? "tiebreak_lead" : "wheel_lead")}</p>
          : <p class="headline wheel-result">{t("wheel_result", { times: multiplier })}</p>}
        <div class="actions">
          {multiplier === null
            ? teams.some((team) => actsFor(view, team)) && (
              <Move action={{ type: "spin" }} class="button primary big" first>{t("spin")}</Move>
            )
            : isHost && (
              <Move action={{ type: "ask" }} class="button primary big" first>{t("ask")}</Move>
            )}
          {isHost && <Move action={{ type: "skip_wheel" }}>{t("skip_wheel")}</Move>}
          <Undo view={view} t={t} />
        </div>
      </div>
    </div>
  );
}

import type { VNode } from "preact";
import { Pips } from "@/components/kids/gauges.tsx";
import { StepScreen } from "@/components/kids/step.tsx";
import type { Reading } from "@/components/kids/voice.tsx";
import { Art } from "@/components/ui/art.tsx";
import type { ContestView } from "@/lib/games/contest/view.ts";
import type { RoomView } from "@/lib/rooms/view.ts";
import { Move, moveValue, type T } from "./parts.tsx";
import { Race, Winners } from "./race.tsx";

interface Props {
  view: RoomView<ContestView>;
  t: T;
  reading: Reading;
}

function HostStep({ view: { phase, round, rounds }, t }: Props): VNode {
  return phase === "question"
    ? <Move move={{ type: "close", round }} class="go quiet">{t("close")}</Move>
    : <Move move={{ type: "next", round }}>{t(round + 1 === rounds ? "results" : "next")}</Move>;
}

export function ContestPlay(props: Props): VNode {
  const { view, t, reading } = props;
  const { phase, round, rounds, me, you, game } = view;
  if (phase === "finished") {
    return (
      <>
        <Winners view={view} t={t} />
        <Race view={view} t={t} />
        {you?.isHost && (
          <div class="row centre">
            <Move move={{ type: "switch", game }}>{t("play_again")}</Move>
          </div>
        )}
      </>
    );
  }
  const label = t("round", { round: round + 1, rounds });
  const isWaiting = phase === "question" && me?.answered === true;
  const hostStep = you?.isHost && <HostStep {...props} />;
  return (
    <>
      <div class="gauges">
        <Pips full={round + 1} of={rounds} label={label} />
      </div>
      {me?.step
        ? (
          <StepScreen
            step={me.step}
            t={t}
            reading={reading}
            number={round}
            isHeld={isWaiting && me.step.answer === undefined}
            moveFor={(option) =>
              moveValue(
                option === "studied"
                  ? { type: "studied", round }
                  : { type: "answer", round, option },
              )}
          >
            {isWaiting && (
              <p class="asking">
                <Art name="hourglass-not-done" />
                <small>{t("waiting")}</small>
              </p>
            )}
            {(isWaiting || phase === "reveal") && hostStep}
          </StepScreen>
        )
        : (
          <div class="card stack centre">
            <h2 aria-live="polite">{label}</h2>
            <p>{t(you && !you.watching ? "next_game" : "on_devices")}</p>
            {hostStep}
          </div>
        )}
      {(!me?.step || me.answered || phase === "reveal") && <Race view={view} t={t} />}
    </>
  );
}

// What stands beside the canvas: the guesses and the scores.
import type { VNode } from "preact";
import { Scores } from "@/components/rooms/scores.tsx";
import { useRoom } from "@/components/rooms/screen.ts";
import { Icon } from "@/components/ui/art.tsx";
import type { GuessView } from "@/lib/games/draw/view.ts";
import type { Props, TurnProps } from "./parts.ts";

export function GuessLine({ view, t, guess }: Props & { guess: GuessView }): VNode {
  const { player, text, verdict } = guess;
  return (
    <p class={`guess is-${verdict}`}>
      <bdi class="guesser">{view.names[player]}</bdi> {text && <bdi>{text}</bdi>}{" "}
      {verdict !== "wrong" && <b>{t(verdict)}</b>}
    </p>
  );
}

/** Newest first, so that what does not fit is the oldest. */
export function Guesses({ view, turn, t }: TurnProps): VNode {
  const { isTv } = useRoom();
  return (
    <div class="guesses" role="log" aria-label={t("guesses")}>
      {[...turn.guesses].reverse().map((guess) => (
        <GuessLine key={guess.serial} view={view} t={t} guess={guess} />
      ))}
      {isTv && view.phase === "draw" && turn.guesses.length === 0 && (
        <p class="muted centre">{t("no_guesses")}</p>
      )}
    </div>
  );
}

export function Tally({ view: { rows, me }, turn }: TurnProps): VNode {
  return (
    <Scores
      rows={rows}
      you={me?.player}
      class="tally"
      style={`--rows:${rows.length}`}
      gainOf={({ player }) => turn.gains[player]}
      mark={({ player }) => player === turn.drawer && <Icon name="pen" />}
    />
  );
}

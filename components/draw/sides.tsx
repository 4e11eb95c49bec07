// What stands beside the canvas: the guesses and the scores.
import type { VNode } from "preact";
import { Name } from "@/components/rooms/phase.tsx";
import { useRoom } from "@/components/rooms/screen.ts";
import { Icon } from "@/components/ui/art.tsx";
import { classes } from "@/components/ui/classes.ts";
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

export function Tally({ view, turn, t }: TurnProps): VNode {
  return (
    <ol class="scores tally" aria-label={t("scores")} style={`--rows:${view.rows.length}`}>
      {view.rows.map((row) => {
        const gain = turn.gains[row.player] ?? 0;
        return (
          <li key={row.player} class={classes(row.player === view.me?.player && "is-you")}>
            {row.player === turn.drawer && <Icon name="pen" />}
            <span class="grow">
              <Name {...row} />
            </span>
            {gain > 0 && <b class="gain" dir="ltr">+{t.number(gain)}</b>}
            <b>{t.number(row.score)}</b>
          </li>
        );
      })}
    </ol>
  );
}

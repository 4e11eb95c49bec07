import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { Art, hueStyle, Icon, Shape, tone } from "@/components/ui/art.tsx";
import { classes } from "@/components/ui/classes.ts";
import { CARDS_PER_COLUMN } from "@/lib/games/board/numbers.ts";
import { at, range, runs } from "@/lib/platform/list.ts";
import { type BoardProps, levelOf, LEVELS, Move, teamName } from "./parts.ts";

/** A TV shows the categories in bands of at most this many. */
export const MOST_ACROSS = 8;
const ROOMY_ACROSS = 6;
/** Pictures are fetched after the board itself has had the line to itself. */
const PREFETCH_AFTER_MS = 4000;

function Card({ view, t, card, category }: BoardProps & { card: number; category: string }): VNode {
  const { value, winner } = at(view.cards, card);
  const label = t("card", { category, value });
  if (winner !== undefined) {
    const outcome = winner === null ? t("nobody") : teamName(view, winner);
    return (
      <span
        class={classes("card is-played", winner !== null && tone(winner))}
        role="img"
        aria-label={`${label}: ${outcome}`}
      >
        {winner === null ? <Icon name="xmark" /> : <Shape />}
      </span>
    );
  }
  return (
    <Move
      action={{ type: "open", card }}
      class={`card level-${levelOf(value)}`}
      aria-label={label}
      disabled={!view.you?.isHost}
      first
    >
      {t.number(value)}
    </Move>
  );
}

export function Grid({ view, t }: BoardProps): VNode {
  useEffect(() => {
    const timer = setTimeout(
      () => view.prefetch.forEach((src) => new Image().src = src),
      PREFETCH_AFTER_MS,
    );
    return () => clearTimeout(timer);
  }, [view.prefetch.join()]);

  const bands = Math.ceil(view.columns.length / MOST_ACROSS);
  const across = Math.ceil(view.columns.length / bands);
  return (
    <div
      class={classes(`board bands-${bands}`, across > ROOMY_ACROSS && "is-crowded")}
      style={`--across:${across}`}
    >
      {runs([...view.columns.entries()], across).map((band, index) => (
        <div key={index} class="band">
          <div class="levels">
            {LEVELS.map((level, row) => (
              <span key={level} class={`chip level level-${row}`}>{t(level)}</span>
            ))}
          </div>
          {band.map(([column, { name, art, hue }]) => (
            <section key={column} class="column hued" style={hueStyle(hue)}>
              <h2>
                <Art name={art} />
                <bdi>{name}</bdi>
              </h2>
              {range(CARDS_PER_COLUMN).map((row) => (
                <Card
                  key={row}
                  view={view}
                  t={t}
                  card={column * CARDS_PER_COLUMN + row}
                  category={name}
                />
              ))}
            </section>
          ))}
        </div>
      ))}
    </div>
  );
}

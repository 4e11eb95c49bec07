import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { classes } from "@/components/ui/classes.ts";
import type { SquaresKey } from "@/content/i18n/mind_squares.ts";
import type { Translate } from "@/lib/i18n/translate.ts";
import { expected, HEARTS, keyOf, type Run, SQUARE_COUNT } from "@/lib/mind/squares/rules.ts";
import { systemClock } from "@/lib/platform/clock.ts";
import { range } from "@/lib/platform/list.ts";
import { note } from "../sound.ts";
import { digitOf, useKeys } from "../use_keys.ts";
import { usePageHidden } from "../use_page_hidden.ts";

const LEAD_MS = 800;
const LIT_MS = 600;
const GAP_MS = 220;

interface Props {
  run: Run;
  t: Translate<SquaresKey>;
  onPress(square: number): void;
}

/** Lights an order's squares in turn. A showing that was out of sight starts again. */
function useShowing(order: number[]): { lit: number | null; isShowing: boolean } {
  // Odd beats light a square, and even ones are the dark between.
  const [beat, setBeat] = useState(0);
  const isHidden = usePageHidden();
  const isShowing = beat < order.length * 2;
  const lit = beat % 2 === 1 ? order[(beat - 1) / 2] ?? null : null;
  useEffect(() => {
    if (!isShowing) return;
    if (isHidden) return setBeat(0);
    if (lit !== null) note(keyOf(lit), LIT_MS / 1000);
    const waitMs = beat === 0 ? LEAD_MS : lit === null ? GAP_MS : LIT_MS;
    return systemClock.after(waitMs, () => setBeat(beat + 1));
  }, [beat, isHidden]);
  return { lit, isShowing };
}

/** One order, shown and then answered. Key it by the order. */
export function SquaresBoard({ run, t, onPress }: Props): VNode {
  const { lit, isShowing } = useShowing(run.order);
  const [last, setLast] = useState<number | null>(null);
  const phase = isShowing ? "watch" : run.verdict ?? run.way;
  const press = (square: number): void => {
    // No square comes twice in an order, so a second press of one is a slip of the finger.
    if (isShowing || run.verdict || square === last) return;
    setLast(square);
    note(keyOf(square));
    onPress(square);
  };
  useKeys((event) => {
    const square = range(SQUARE_COUNT).find((each) => keyOf(each) === digitOf(event));
    if (square !== undefined) press(square);
    return square !== undefined;
  });
  return (
    <div class="mind-play squares" data-phase={phase}>
      <div class="row spread">
        <span class="chip">{t("length", { count: run.order.length })}</span>
        <span class="hearts" role="img" aria-label={t("hearts", { count: run.hearts })}>
          {range(HEARTS).map((n) => <i key={n} class={classes(n >= run.hearts && "is-lost")} />)}
        </span>
      </div>
      <p class="mind-say" role="status">
        {t(`say_${phase}`)}
        {lit !== null && <span class="unseen">{t.number(keyOf(lit))}</span>}
      </p>
      <div class="mind-board squares-grid" dir="ltr">
        {range(SQUARE_COUNT).map((square) => (
          <button
            key={square}
            type="button"
            class={classes(
              square === lit && "is-lit",
              square === last && (run.verdict === "wrong" ? "is-wrong" : "is-pressed"),
              run.verdict === "wrong" && square === expected(run) && "is-missed",
            )}
            data-square={square}
            aria-disabled={isShowing || run.verdict !== null}
            onPointerDown={(event) => event.button === 0 && press(square)}
            onClick={(event) => event.detail === 0 && press(square)}
          >
            {t.number(keyOf(square))}
          </button>
        ))}
      </div>
      <div class="pips" aria-hidden="true">
        {run.order.map((_, n) => <i key={n} class={classes(n < run.pressed && "is-done")} />)}
      </div>
    </div>
  );
}

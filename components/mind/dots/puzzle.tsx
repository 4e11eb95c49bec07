import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Icon } from "@/components/ui/art.tsx";
import type { DotsKey } from "@/content/i18n/mind_dots.ts";
import type { Translate } from "@/lib/i18n/translate.ts";
import type { DotsLevel } from "@/lib/mind/dots/level.ts";
import { PUZZLES_PER_SESSION, SESSION_MS } from "@/lib/mind/dots/points.ts";
import { blank, filledCount, hintFor, isSolved, joinedCount, laid } from "@/lib/mind/dots/rules.ts";
import { every, SECOND, systemClock } from "@/lib/platform/clock.ts";
import { clockTime } from "../clock_time.ts";
import { cue } from "../sound.ts";
import { usePageHidden } from "../use_page_hidden.ts";
import { DotsBoard } from "./board.tsx";

interface Props {
  level: DotsLevel;
  number: number;
  /** Its place in the session, from 1. */
  place: number;
  /** Of the session, when this puzzle began. */
  leftMs: number;
  t: Translate<DotsKey>;
  onSolved(elapsedMs: number, hints: number): void;
  onTimeUp(): void;
}

/** Time in whole seconds, which stands still while the game is out of sight. */
function useElapsedMs(isRunning: boolean): number {
  const [elapsedMs, setElapsedMs] = useState(0);
  const isHidden = usePageHidden();
  useEffect(() => {
    if (!isRunning || isHidden) return;
    const since = performance.now() - elapsedMs;
    return every(
      systemClock,
      SECOND,
      () => setElapsedMs(Math.round((performance.now() - since) / SECOND) * SECOND),
    );
  }, [isRunning, isHidden]);
  return elapsedMs;
}

export function DotsPuzzle({ level, number, place, leftMs, t, onSolved, onTimeUp }: Props): VNode {
  const [drawing, setDrawing] = useState(blank(level));
  const [hints, setHints] = useState(0);
  const solved = isSolved(level, drawing);
  const elapsedMs = useElapsedMs(!solved);
  const [leftAtStartMs] = useState(leftMs);
  const remainingMs = Math.max(0, leftAtStartMs - elapsedMs);
  useEffect(() => {
    if (solved) onSolved(elapsedMs, hints);
    else if (remainingMs === 0) onTimeUp();
  }, [solved, remainingMs === 0]);

  const [joined, pairs] = [joinedCount(level, drawing), level.lines.length];
  const filled = Math.floor(100 * filledCount(drawing) / level.size ** 2);

  const hint = (): void => {
    setDrawing(laid(drawing, hintFor(level, drawing)));
    setHints(hints + 1);
    cue("help");
  };
  return (
    <div class="mind-play dots" data-level={number} data-solved={solved || undefined}>
      <div class="row spread">
        <b>{t("level", { level: number })}</b>
        <span class="muted">{t("puzzle", { place, count: PUZZLES_PER_SESSION })}</span>
        <span class="chip" role="timer" dir="ltr">
          {clockTime(remainingMs / SECOND, t)}
        </span>
      </div>
      <div class="dots-time">
        <i style={`width:${100 * remainingMs / SESSION_MS}%`} />
      </div>
      <DotsBoard level={level} drawing={drawing} t={t} onDraw={setDrawing} />
      <p class="dots-count">
        <span aria-live="polite">
          {solved
            ? t("solved")
            : joined === pairs
            ? t("fill_all")
            : t("joined", { joined, count: pairs })}
        </span>
        <span>{t("filled", { percent: filled })}</span>
      </p>
      <div class="dots-tools">
        <button
          type="button"
          class="button"
          disabled={solved}
          onClick={() => setDrawing(blank(level))}
        >
          <Icon name="rotate-left" />
          {t("clear")}
        </button>
        <button type="button" class="button" data-hint disabled={solved} onClick={hint}>
          <Icon name="lightbulb" />
          {t("hint")}
          <small>{t("hint_cost")}</small>
        </button>
      </div>
    </div>
  );
}

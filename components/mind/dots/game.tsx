import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { DotsKey } from "@/content/i18n/mind_dots.ts";
import type { Translate } from "@/lib/i18n/translate.ts";
import { DOTS_LEVELS, type DotsLevel, sizeOf } from "@/lib/mind/dots/level.ts";
import { puzzlePoints, PUZZLES_PER_SESSION, SESSION_MS } from "@/lib/mind/dots/points.ts";
import { DOTS, nextLevel, withSessionOf, withSolved } from "@/lib/mind/dots/progress.ts";
import { systemClock } from "@/lib/platform/clock.ts";
import { sum } from "@/lib/platform/list.ts";
import { LevelWait, PlayButton, ResultCard, StartCard } from "../cards.tsx";
import { cue } from "../sound.ts";
import { useLevel } from "../use_fetched.ts";
import { useProgress } from "../use_progress.ts";
import { DotsPicture } from "./picture.tsx";
import { DotsPuzzle } from "./puzzle.tsx";

/** Time to enjoy the finished board before the card covers it. */
const ADMIRE_MS = 1100;
const SAMPLE: DotsLevel = { size: 3, lines: [[0, 3, 6, 7], [1, 4], [2, 5, 8]] };

interface Sitting {
  number: number;
  leftMs: number;
  /** The points of each puzzle solved in this session. */
  scores: number[];
  phase: "playing" | "admiring" | "solved" | "time_up";
  isRecord?: boolean;
}

export function Dots({ t, jump }: { t: Translate<DotsKey>; jump: number | null }): VNode {
  const { progress, ready, update } = useProgress(DOTS);
  const fresh = (number: number): Sitting => ({
    number,
    leftMs: SESSION_MS,
    scores: [],
    phase: "playing",
  });
  const [sitting, setSitting] = useState(jump === null ? null : fresh(jump));
  const upcoming = jump === null || !sitting
    ? nextLevel(progress, sitting?.number)
    : sitting.number % DOTS_LEVELS + 1;
  const loading = useLevel<DotsLevel>("dots", sitting?.number ?? (ready ? upcoming : null));
  useEffect(() => {
    if (sitting?.phase !== "admiring") return;
    return systemClock.after(ADMIRE_MS, () => setSitting({ ...sitting, phase: "solved" }));
  }, [sitting]);

  const startButton = (label: string, next: Sitting): VNode => (
    <PlayButton
      disabled={!ready}
      onClick={() => setSitting(next)}
    >
      {label}
    </PlayButton>
  );
  if (!sitting) {
    const start = (
      <>
        {startButton(t("play_level", { level: upcoming }), fresh(upcoming))}
        {progress.best > 0 && <p class="centre">{t("best_session", { best: progress.best })}</p>}
      </>
    );
    if (progress.points.length === DOTS_LEVELS) {
      return <ResultCard mood="record" title={t("all_solved")}>{start}</ResultCard>;
    }
    const sample = (
      <div class="dots-sample">
        <DotsPicture level={SAMPLE} drawing={SAMPLE.lines} t={t} />
      </div>
    );
    return <StartCard sample={sample} t={t}>{start}</StartCard>;
  }

  const { number, scores, phase } = sitting;
  /** Saves a session that has ended, and says whether it is the best yet. */
  const finish = (all: number[]): boolean => {
    if (all.length > 0) update((before) => withSessionOf(before, sum(all), Date.now()));
    return sum(all) > progress.best;
  };
  const onSolved = (elapsedMs: number, hints: number): void => {
    const score = puzzlePoints(sizeOf(number), elapsedMs, hints);
    const all = [...scores, score];
    update((before) => withSolved(before, number, score));
    const isRecord = all.length === PUZZLES_PER_SESSION && finish(all);
    cue(isRecord ? "win" : "right");
    const leftMs = sitting.leftMs - elapsedMs;
    setSitting({ number, leftMs, scores: all, phase: "admiring", isRecord });
  };
  const onTimeUp = (): void => {
    cue("pass");
    setSitting({ ...sitting, phase: "time_up", isRecord: finish(scores) });
  };
  if (phase === "playing" || phase === "admiring") {
    if (!loading.value) return <LevelWait loading={loading} t={t} />;
    const place = scores.length + (phase === "playing" ? 1 : 0);
    const shown = { number, place, t, onSolved, onTimeUp, leftMs: sitting.leftMs };
    return <DotsPuzzle key={number} level={loading.value} {...shown} />;
  }
  const figure = scores.length > 0 ? t("points", { count: sum(scores) }) : undefined;
  if (phase === "solved" && scores.length < PUZZLES_PER_SESSION) {
    return (
      <ResultCard mood="done" title={t("level_solved", { level: number })} figure={figure}>
        {startButton(t("next_level"), { ...sitting, number: upcoming, phase: "playing" })}
      </ResultCard>
    );
  }
  const isLate = phase === "time_up";
  return (
    <ResultCard
      mood={sitting.isRecord ? "record" : isLate ? "over" : "done"}
      title={t(isLate ? "time_up" : sitting.isRecord ? "new_record" : "session_over")}
      figure={figure}
    >
      <p>{isLate ? t("level_waits") : t("best_session", { best: progress.best })}</p>
      {startButton(t("again"), fresh(isLate ? number : upcoming))}
    </ResultCard>
  );
}

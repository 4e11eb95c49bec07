import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { SquaresKey } from "@/content/i18n/mind_squares.ts";
import type { Translate } from "@/lib/i18n/translate.ts";
import { lastSpan, SQUARES, withSpan } from "@/lib/mind/squares/progress.ts";
import {
  isOver,
  nextOrder,
  press,
  type Run,
  SQUARE_COUNT,
  startRun,
  type Way,
  WAYS,
} from "@/lib/mind/squares/rules.ts";
import { systemClock } from "@/lib/platform/clock.ts";
import { range } from "@/lib/platform/list.ts";
import { secureRandom } from "@/lib/platform/random.ts";
import { ResultCard, StartCard } from "../cards.tsx";
import { cue } from "../sound.ts";
import { useProgress } from "../use_progress.ts";
import { SquaresBoard } from "./board.tsx";

const VERDICT_MS = 1000;
const random = secureRandom();

export function Squares({ t }: { t: Translate<SquaresKey> }): VNode {
  const { progress, ready, update } = useProgress(SQUARES);
  const [run, setRun] = useState<Run | null>(null);
  const [ending, setEnding] = useState<{ isRecord: boolean } | null>(null);
  const start = (way: Way): void => {
    setEnding(null);
    setRun(startRun(way, lastSpan(progress[way]), random));
    cue("open");
  };
  useEffect(() => {
    if (!run?.verdict) return;
    cue(run.verdict);
    if (!isOver(run)) return systemClock.after(VERDICT_MS, () => setRun(nextOrder(run, random)));
    const isRecord = run.span > progress[run.way].best;
    update((before) => withSpan(before, run.way, run.span, Date.now()));
    return systemClock.after(VERDICT_MS, () => {
      setEnding({ isRecord });
      if (isRecord) cue("win");
    });
  }, [run]);

  if (run && !ending) {
    const onPress = (square: number): void => setRun((now) => now && press(now, square));
    return <SquaresBoard key={run.order.join()} run={run} t={t} onPress={onPress} />;
  }
  const ways = (
    <div class="squares-ways">
      {WAYS.map((way) => (
        <button
          key={way}
          type="button"
          class={`button big ${way === (run?.way ?? "forwards") ? "primary" : ""}`}
          data-way={way}
          disabled={!ready}
          onClick={() => start(way)}
        >
          {t(way)}
          <small>
            {progress[way].best ? t("your_best", { best: progress[way].best }) : t(`${way}_is`)}
          </small>
        </button>
      ))}
    </div>
  );
  if (run && ending) {
    return (
      <ResultCard
        mood={ending.isRecord ? "record" : run.span > 0 ? "done" : "over"}
        title={t(ending.isRecord ? "new_record" : "session_over")}
        figure={run.span > 0 ? t("length", { count: run.span }) : undefined}
      >
        <p>{t(run.span > 0 ? "longest" : "none_right")}</p>
        {ways}
      </ResultCard>
    );
  }
  const sample = (
    <div class="squares-sample" aria-hidden="true">
      {range(SQUARE_COUNT).map((n) => <i key={n} />)}
    </div>
  );
  return <StartCard sample={sample} t={t}>{ways}</StartCard>;
}

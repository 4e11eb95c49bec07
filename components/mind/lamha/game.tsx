import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { LamhaKey } from "@/content/i18n/mind_lamha.ts";
import type { Translate } from "@/lib/i18n/translate.ts";
import { LAMHA, withScore, withTurn } from "@/lib/mind/lamha/progress.ts";
import {
  interrupt,
  isOver,
  nextTrial,
  scoreOf,
  type Sitting,
  startSitting,
  TRIALS,
} from "@/lib/mind/lamha/rules.ts";
import { systemClock } from "@/lib/platform/clock.ts";
import { secureRandom } from "@/lib/platform/random.ts";
import { PlayButton, ResultCard, StartCard } from "../cards.tsx";
import { cue } from "../sound.ts";
import { usePageHidden } from "../use_page_hidden.ts";
import { useProgress } from "../use_progress.ts";
import { Car, type Pair, pairFor } from "./cars.tsx";
import { Spark } from "./scene.tsx";
import { LamhaTrial } from "./trial.tsx";

const VERDICT_MS = { right: 600, wrong: 1200 };
const random = secureRandom();

function Cast({ pair, t }: { pair: Pair; t: Translate<LamhaKey> }): VNode {
  return (
    <ul class="lamha-cast">
      {pair.map((name) => (
        <li key={name}>
          <Car name={name} />
          {t(name)}
        </li>
      ))}
      <li>
        <Spark />
        {t("star")}
      </li>
    </ul>
  );
}

export function Lamha({ t }: { t: Translate<LamhaKey> }): VNode {
  const { progress, ready, update } = useProgress(LAMHA);
  const [pair, setPair] = useState(pairFor(0));
  const [sitting, setSitting] = useState<Sitting | null>(null);
  const [ending, setEnding] = useState<{ score: number; isRecord: boolean } | null>(null);
  const isHidden = usePageHidden();
  const change = (how: (now: Sitting) => Sitting): void => setSitting((now) => now && how(now));
  useLayoutEffect(() => {
    if (isHidden) change(interrupt);
  }, [isHidden]);
  useEffect(() => {
    if (sitting?.step.name !== "verdict") return;
    const verdict = sitting.step.isRight ? "right" : "wrong";
    cue(verdict === "right" ? "help" : "pass");
    if (!isOver(sitting)) {
      const goOn = (now: Sitting): Sitting => now === sitting ? nextTrial(now, random) : now;
      return systemClock.after(VERDICT_MS[verdict], () => change(goOn));
    }
    const score = scoreOf(sitting);
    const isRecord = score < (progress.best ?? Infinity);
    update((before) => withScore(before, score, Date.now()));
    return systemClock.after(VERDICT_MS[verdict], () => {
      cue(isRecord ? "win" : "reveal");
      setEnding({ score, isRecord });
    });
  }, [sitting]);

  const start = (): void => {
    setPair(pairFor(progress.turn));
    update(withTurn);
    setEnding(null);
    setSitting(startSitting(random));
    cue("open");
  };
  const cast = <Cast pair={pairFor(progress.turn)} t={t} />;

  if (sitting && ending) {
    const right = sitting.trials.filter(({ isRight }) => isRight).length;

    return (
      <ResultCard
        mood={ending.isRecord ? "record" : "done"}
        title={t(ending.isRecord ? "new_record" : "session_over")}
        figure={t("ms", { count: ending.score })}
      >
        <p>{t("score_is", { right, count: TRIALS })}</p>
        {!ending.isRecord && <p>{t("best_ms", { count: progress.best ?? ending.score })}</p>}
        {cast}
        <PlayButton onClick={start}>{t("again")}</PlayButton>
      </ResultCard>
    );
  }
  if (sitting) {
    const onResume = (): void => change((now) => nextTrial(now, random));
    return <LamhaTrial sitting={sitting} pair={pair} t={t} onChange={change} onResume={onResume} />;
  }

  return (
    <StartCard sample={cast} t={t}>
      <p class="centre lamha-note">{t("flashes")}</p>
      <PlayButton disabled={!ready} onClick={start}>{t("start")}</PlayButton>
      {progress.best !== null && <p class="centre">{t("best_ms", { count: progress.best })}</p>}
    </StartCard>
  );
}

import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { LadderKey } from "@/content/i18n/mind_ladder.ts";
import type { Translate } from "@/lib/i18n/translate.ts";
import type { MindGame } from "@/lib/mind/game.ts";
import { climbed, type Ladder, LADDER_LEVELS, type MarkSets } from "@/lib/mind/ladder.ts";
import { systemClock } from "@/lib/platform/clock.ts";
import { LevelWait, PlayButton, ResultCard, StartCard } from "./cards.tsx";
import type { GameKey } from "./frame.tsx";
import { cue } from "./sound.ts";
import { useLevel } from "./use_fetched.ts";
import { IsTrial, useProgress } from "./use_progress.ts";

/** Time to enjoy the finished board before the card covers it. */
const ADMIRE_MS = 1000;

/** What a game's board is given. */
export interface Turn<Progress extends Ladder<MarkSets>, Level> {
  number: number;
  level: Level;
  progress: Progress;
  marks: Progress["marks"];
  isDone: boolean;
  save(change: (progress: Progress) => Progress): void;
  finish(marks: Progress["marks"], score: number): void;
}

interface Props<Progress extends Ladder<MarkSets>, Level> {
  game: MindGame<Progress>;
  t: Translate<GameKey | LadderKey>;
  jump: number | null;
  /** A picture for the opening card. */
  sample: VNode;
  play(turn: Turn<Progress, Level>): VNode;
  /** What the result card says of a level. */
  summary(level: Level, marks: Progress["marks"]): ComponentChildren;
}

/** Leads a player from one level to the next. After the last, levels replay without saving. */
export function Levels<Progress extends Ladder<MarkSets>, Level>(
  props: Props<Progress, Level>,
): VNode {
  const { game, t, jump, sample, play, summary } = props;
  const { progress, ready, update } = useProgress(game);
  const [isPlaying, setPlaying] = useState(jump !== null);
  const [done, setDone] = useState<{ number: number; marks: Progress["marks"] } | null>(null);
  const [isAdmiring, setAdmiring] = useState(false);
  const [replay, setReplay] = useState<number | null>(null);
  const number = done?.number ?? Math.max(jump ?? 1, progress.solved + 1);
  const loading = useLevel<Level>(game.id, ready && number <= LADDER_LEVELS ? number : null);
  useEffect(() => {
    if (isAdmiring) return systemClock.after(ADMIRE_MS, () => setAdmiring(false));
  }, [isAdmiring]);

  if (replay !== null) {
    return (
      <IsTrial.Provider value>
        <Levels {...props} jump={replay} />
      </IsTrial.Provider>
    );
  }
  if (number > LADDER_LEVELS) {
    return (
      <ResultCard mood="record" title={t("all_solved")}>
        <PlayButton onClick={() => setReplay(1 + Math.floor(Math.random() * LADDER_LEVELS))}>
          {t("replay")}
        </PlayButton>
      </ResultCard>
    );
  }
  if (!isPlaying) {
    return (
      <StartCard sample={sample} t={t}>
        <PlayButton disabled={!ready} onClick={() => setPlaying(true)}>
          {t("play_level", { level: number })}
        </PlayButton>
      </StartCard>
    );
  }
  const level = loading.value;
  if (!level) return <LevelWait loading={loading} t={t} />;
  if (done && !isAdmiring) {
    return (
      <ResultCard mood="done" title={t("level_solved", { level: number })}>
        {summary(level, done.marks)}
        <PlayButton onClick={() => setDone(null)}>{t("next_level")}</PlayButton>
      </ResultCard>
    );
  }
  return play({
    number,
    level,
    progress,
    marks: done?.marks ?? (progress.solved + 1 === number ? progress : game.empty).marks,
    isDone: done !== null,
    save: update,
    finish(marks, score): void {
      setDone({ number, marks });
      setAdmiring(true);
      cue("win");
      update((before) => climbed(before, game.empty, { level: number, score, now: Date.now() }));
    },
  });
}

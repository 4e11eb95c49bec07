import { useMemo, useState } from "preact/hooks";
import { cueFor, type Play } from "@/components/solo/use_play.ts";
import { useAlarm } from "@/components/ui/use_alarm.ts";
import type { Words } from "@/lib/i18n/translate.ts";
import type { LocalRun } from "@/lib/offline/local_run.ts";
import type { RunMove } from "@/lib/offline/run.ts";
import { HELPS } from "@/lib/solo/attempt.ts";
import { type PlayView, playView } from "@/lib/solo/view.ts";
import { cue } from "@/lib/sound/sound.ts";
import type { Framed } from "./frame.tsx";
import { useProblem } from "./use_problem.ts";

function moveIn(fields: URLSearchParams): RunMove {
  const help = HELPS.find((name) => name === fields.get("help"));
  if (help) return { type: "help", help };
  const option = fields.get("option");
  return option === null ? { type: "next" } : { type: "answer", option: Number(option) };
}

/** Judges a stage on this device. `play` is `null` unless a question is on the screen. */
export function useRun(
  run: LocalRun,
  framed: Framed,
  refusals: Words,
): { play: Play<PlayView> | null; make(move: RunMove): void } {
  const [version, setVersion] = useState(0);
  const [problem, refused] = useProblem(framed, refusals);
  const view = useMemo(() => playView(run.position, refusals.lang), [version]);
  const make = (move: RunMove): void => {
    const refusal = run.make(move);
    if (refusal && move.type !== "timeout") refused(refusal);
    const next = playView(run.position, refusals.lang);
    const sound = next && view && cueFor(next, view);
    if (sound) cue(sound);
    setVersion((last) => last + 1);
  };

  useAlarm(view?.clock?.dueMs ?? null, () => view?.clock && make({ type: "timeout" }), [view]);

  const send = (fields: URLSearchParams): void => make(moveIn(fields));
  return {
    make,
    play: view && { view, problem, send, isReported: null, isOffline: false, pending: null },
  };
}

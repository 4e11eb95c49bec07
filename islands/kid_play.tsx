import type { VNode } from "preact";
import { Hearts, Pips } from "@/components/kids/gauges.tsx";
import { PairsScreen } from "@/components/kids/pairs.tsx";
import { ResultScreen } from "@/components/kids/result.tsx";
import { Onward, stepCue, StepScreen } from "@/components/kids/step.tsx";
import { useScene } from "@/components/kids/use_scene.ts";
import type { Reading } from "@/components/kids/voice.tsx";
import { Problem } from "@/components/ui/form.tsx";
import type { PlayKey } from "@/content/i18n/kids_play.ts";
import { translatorFrom, type Words } from "@/lib/i18n/translate.ts";
import type { ActivityView } from "@/lib/kids/view.ts";
import type { Cue } from "@/lib/sound/effects.ts";

const PATH = "/kids/play";

interface Props {
  view: ActivityView;
  words: Words<PlayKey>;
  reading: Reading;
  sound: boolean;
}

function cueFor(view: ActivityView, before: ActivityView): Cue | null {
  if (view.moment === before.moment) return null;
  if (view.result) return "win";
  if (view.pairs) return view.done > before.done ? "right" : "tap";
  return stepCue(view.step, before.step);
}

/** A lesson, a challenge or a small game. */
export default function KidPlay({ view: first, words, reading, sound }: Props): VNode {
  const { scene, isLive, isOffline, handlers } = useScene(first, { path: PATH, sound, cueFor });
  const { moment, done, length, hearts, step, pairs, result } = scene;
  const t = translatorFrom(words);
  const isOver = step?.answer !== undefined;
  return (
    <div class="playing" data-moment={moment} data-live={isLive || undefined} {...handlers}>
      <form id="move" method="post" action={PATH} hidden>
        <input type="hidden" name="moment" value={moment} />
      </form>
      <div class="gauges">
        <Pips full={done} of={length} label={t("progress", { done, length })} />
        {hearts && <Hearts full={hearts.left} of={hearts.of} label={t("hearts", hearts)} />}
      </div>
      <Problem message={isOffline ? t("offline") : undefined} />
      {step && (
        <StepScreen
          step={step}
          t={t}
          reading={reading}
          number={done - Number(isOver)}
          moveFor={(option) => option === "studied" ? "go_on" : String(option)}
        >
          {isOver && <Onward label={t("next")} value="go_on" />}
        </StepScreen>
      )}
      {pairs && <PairsScreen pairs={pairs} t={t} reading={reading} />}
      {result && <ResultScreen result={result} t={t} reading={reading} />}
    </div>
  );
}

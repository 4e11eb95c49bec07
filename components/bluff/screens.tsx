import type { VNode } from "preact";
import { Ending, outcomeOf } from "@/components/rooms/ending.tsx";
import { PhaseHead, Skip } from "@/components/rooms/phase.tsx";
import type { Narration, RoomScope, Screens } from "@/components/rooms/screen.ts";
import { phaseCue } from "@/components/rooms/use_device.ts";
import type { BluffKey } from "@/content/i18n/bluff.ts";
import type { BluffView } from "@/lib/games/bluff/view.ts";
import type { Cue } from "@/lib/sound/effects.ts";
import type { BluffProps } from "./parts.ts";
import { Pick } from "./pick.tsx";
import { foundTruth, Lie, Truth, verdictOf } from "./reveal.tsx";
import { Write } from "./write.tsx";

function Phase({ view, t }: BluffProps): VNode {
  if (view.lie) return <Lie key={view.lie.step} view={view} t={t} lie={view.lie} />;
  if (view.truth) return <Truth view={view} t={t} truth={view.truth} />;
  return view.options ? <Pick view={view} t={t} /> : <Write view={view} t={t} />;
}

function Play({ view, t }: BluffProps): VNode {
  const { ranking, round, rounds, me } = view;
  if (ranking) return <Ending rows={ranking} you={me?.player} />;
  return (
    <>
      <PhaseHead>
        <span class="chip">{t("round", { round, rounds })}</span>
      </PhaseHead>
      <Phase view={view} t={t} />
      {view.desk && (
        <div class="actions host-step">
          <Skip label={view.rollCall ? undefined : t("next")} />
        </div>
      )}
    </>
  );
}

function narrate({ view, t }: BluffProps, r: RoomScope["r"]): Narration {
  const { ranking, truth, lie, options, question, round, rounds, me } = view;
  if (ranking) return [outcomeOf(ranking, r)];
  if (lie) return [`${lie.text}: ${t("a_lie")}`];
  if (truth) return [`${t("the_truth")}: ${truth.text}`, me && t(verdictOf(view))];
  const asked = [t("round", { round, rounds }), question.text];
  if (options) return [...asked, t("which_is_true"), options.join(". ")];
  return [...asked, t(me?.lie ? "keep_straight_face" : "write_lie")];
}

export const BLUFF_SCREENS: Screens<BluffView, BluffKey> = {
  Play,
  narrate,
  cueFor(view, before): Cue | null {
    if (view.lie) return view.lie.step === before.lie?.step ? null : "penalty";
    if (view.truth && !before.truth) return !view.me || foundTruth(view) ? "right" : "wrong";
    return phaseCue(view, before);
  },
};

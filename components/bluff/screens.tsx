import type { VNode } from "preact";
import { Ending } from "@/components/rooms/ending.tsx";
import { Round } from "@/components/rooms/round.tsx";
import type { Screens } from "@/components/rooms/screen.ts";
import { phaseCue } from "@/components/rooms/use_device.ts";
import type { BluffKey } from "@/content/i18n/bluff.ts";
import type { BluffView } from "@/lib/games/bluff/view.ts";
import type { Cue } from "@/lib/sound/effects.ts";
import { narrate } from "./narrate.ts";
import type { BluffProps } from "./parts.ts";
import { Pick } from "./pick.tsx";
import { foundTruth, Lie, Truth } from "./reveal.tsx";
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
    <Round label={t("round", { round, rounds })} isOver={!view.rollCall}>
      <Phase view={view} t={t} />
    </Round>
  );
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

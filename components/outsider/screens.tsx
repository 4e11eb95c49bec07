import type { ComponentType, VNode } from "preact";
import { Ending } from "@/components/rooms/ending.tsx";
import type { Screens } from "@/components/rooms/screen.ts";
import { phaseCue } from "@/components/rooms/use_device.ts";
import { WhatNext } from "@/components/rooms/what_next.tsx";
import type { OutsiderKey } from "@/content/i18n/outsider.ts";
import { PLAYERS } from "@/lib/games/outsider/numbers.ts";
import type { OutsiderView } from "@/lib/games/outsider/view.ts";
import type { Cue } from "@/lib/sound/effects.ts";
import { Cards } from "./card.tsx";
import { narrate } from "./narrate.ts";
import { Names, Setup, Topics } from "./opening.tsx";
import { Head, Poster, type Props } from "./parts.tsx";
import { Questions } from "./questions.tsx";
import { Reveal } from "./reveal.tsx";
import { Guess, Vote } from "./vote.tsx";

const SCENES: Record<string, ComponentType<Props>> = {
  topic: Topics,
  card: Cards,
  questions: Questions,
  vote: Vote,
  guess: Guess,
  reveal: Reveal,
};

function Finished({ view: { rows = [], self, isCutShort }, t }: Props): VNode {
  if (!isCutShort) return <Ending rows={rows} you={self} />;
  return (
    <>
      <div class="scene">
        <Poster art="thinking-face">{t("cut_short", PLAYERS)}</Poster>
      </div>
      <WhatNext />
    </>
  );
}

function Play(props: Props): VNode {
  const { phase } = props.view;
  const Scene = SCENES[phase];
  if (!Scene) return phase === "names" ? <Names {...props} /> : <Finished {...props} />;
  return (
    <>
      <Head {...props} />
      <Scene {...props} />
    </>
  );
}

/** No sound depends on a card, since the whole room can hear a phone. */
function cueFor(view: Props["view"], before: Props["view"]): Cue | null {
  if (view.phase !== before.phase) {
    return view.phase === "guess" ? "surprise" : phaseCue(view, before);
  }
  if (view.asking?.turn !== before.asking?.turn) return "pass";
  return view.waiting?.length !== before.waiting?.length ? "tap" : null;
}

export const OUTSIDER_SCREENS: Screens<OutsiderView, OutsiderKey> = {
  Play,
  Setup,
  cueFor,
  narrate,
};

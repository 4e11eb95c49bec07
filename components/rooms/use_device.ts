// What a live room asks of the device: sound, keys, and a screen that stays on.
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { SoundChoices } from "@/lib/players/look.ts";
import type { RoomView } from "@/lib/rooms/view.ts";
import type { Cue } from "@/lib/sound/effects.ts";
import { chooseEffects, chooseMusic, cue, unlockSound } from "@/lib/sound/sound.ts";
import { focusFirst, focusStage, onKey } from "./remote.ts";

const PHASE_CUES: Record<string, Cue> = {
  reveal: "reveal",
  finished: "win",
  champion: "win",
  lobby: "tap",
};

export function phaseCue(view: RoomView, before: RoomView): Cue | null {
  if (view.phase !== before.phase) return PHASE_CUES[view.phase] ?? "open";
  return view.lobby && view.playerCount > before.playerCount ? "tap" : null;
}

export function useSound(
  view: RoomView,
  choices: SoundChoices,
  cueFor: (view: RoomView, before: RoomView) => Cue | null,
): void {
  const before = useRef(view);
  useEffect(() => {
    for (const type of ["click", "keydown"]) addEventListener(type, unlockSound);
  }, []);
  useEffect(() => {
    const isAsking = view.phase === "question" || view.phase === "reveal";
    chooseEffects(choices);
    chooseMusic(choices.music && !isAsking ? choices.track : null);
    const name = cueFor(view, before.current);
    if (name) cue(name);
    before.current = view;
  }, [view, choices]);
}

/** Listens for keys, and gives each new `screen` its first focus. */
export function useRemote(screen: string): void {
  useEffect(() => addEventListener("keydown", onKey), []);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    focusFirst();
  }, [screen]);
  // A pressed button can vanish or lock without the screen changing.
  useLayoutEffect(() => {
    if (!document.activeElement?.matches("body, main, :disabled")) return;
    // On a phone the first control may be a text box, whose keyboard was put away on purpose.
    if (matchMedia("(min-width: 900px)").matches) focusFirst();
    else focusStage();
  });
}

/** Browsers grant it only over HTTPS and on localhost, and take it back when the tab is hidden. */
export function useWakeLock(): void {
  useEffect(() => {
    const hold = (): void => {
      if (!document.hidden) navigator.wakeLock?.request().catch(() => undefined);
    };
    hold();
    document.addEventListener("visibilitychange", hold);
  }, []);
}

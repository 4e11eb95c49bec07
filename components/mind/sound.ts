// The instruments come with the page, not after the first touch, so that they are there offline.
import type { Cue } from "@/lib/sound/effects.ts";
import { playCue, playNote } from "@/lib/sound/speaker.ts";

/** Any run of these sounds well together. */
const PENTATONIC = [0, 2, 4, 7, 9];

let isOn = false;

export function switchSound(on: boolean): void {
  isOn = on;
}

/** Always the classic sound: applause after every move would wear thin. */
export function cue(name: Cue): void {
  if (isOn) playCue(name, false);
}

/** The note so many steps up a scale. */
export function note(step: number, seconds = 0.3): void {
  if (isOn) playNote(12 * Math.floor(step / 5) + (PENTATONIC[step % 5] ?? 0), seconds);
}

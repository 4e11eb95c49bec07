// The page's door to sound. The instruments load after the first touch, which is also the first
// moment at which a browser lets them play.
import type { SoundChoices, Track } from "@/lib/players/look.ts";
import type { Cue } from "./effects.ts";

type Speaker = typeof import("./speaker.ts");

let speaker: Speaker | undefined;
let effects: Pick<SoundChoices, "sound" | "playful"> = { sound: false, playful: false };
let track: Track | null = null;

/** Call it from a tap or a key press. */
export async function unlockSound(): Promise<void> {
  if (speaker) return;
  // Sound is a nicety: if its script cannot be fetched now, the next touch tries again.
  speaker = await import("./speaker.ts").catch(() => undefined);
  speaker?.playTrack(track);
}

export function chooseEffects(choices: typeof effects): void {
  effects = choices;
}

export function chooseMusic(wanted: Track | null): void {
  if (wanted !== track) speaker?.playTrack(wanted);
  track = wanted;
}

export function cue(name: Cue): void {
  if (effects.sound) speaker?.playCue(name, effects.playful);
}

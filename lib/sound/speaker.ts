import type { Track } from "@/lib/players/look.ts";
import { CLASSIC, type Cue, PLAYFUL } from "./effects.ts";
import { playStep } from "./music.ts";
import { pitch, tone } from "./synth.ts";

/** Notes are scheduled this far ahead, so that a busy page does not make the music stumble. */
const LOOK_AHEAD_SECONDS = 0.4;
const SCHEDULE_MS = 150;

let context: AudioContext | undefined;
let scheduler: ReturnType<typeof setInterval> | undefined;

function wake(): AudioContext {
  context ??= new AudioContext();
  if (context.state === "suspended") context.resume();
  return context;
}

export function playCue(cue: Cue, playful: boolean): void {
  const { destination, currentTime } = wake();
  ((playful && PLAYFUL[cue]) || CLASSIC[cue])({ out: destination, at: currentTime });
}

/** One soft note, so many semitones above middle C. */
export function playNote(semitones: number, seconds: number): void {
  const { destination, currentTime } = wake();
  tone({ out: destination, at: currentTime }, { hz: pitch(semitones), seconds });
}

/** Loops a track, or stops the music for `null`. */
export function playTrack(track: Track | null): void {
  clearInterval(scheduler);
  if (!track) return;
  const audio = wake();
  let [step, at] = [0, 0];
  scheduler = setInterval(() => {
    at = Math.max(at, audio.currentTime);
    while (at < audio.currentTime + LOOK_AHEAD_SECONDS) {
      at += playStep({ out: audio.destination, at }, track, step++);
    }
  }, SCHEDULE_MS);
}

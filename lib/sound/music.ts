import type { Track } from "@/lib/players/look.ts";
import { noise, pitch, tone, type Voice } from "./synth.ts";

interface Loop {
  beatsPerMinute: number;
  /** Semitones above the root for the degrees 1 to 8. */
  scale: number[];
  root: number;
  wave: OscillatorType;
  /** How long a note rings, in seconds. */
  ring: number;
  /** One character a half beat: a degree, or a dot for a rest. Spaces only group the bars. */
  melody: string;
  bass: string;
  /** D is the drum's low dum, t its high tak. */
  drum: string;
}

const BAYATI = [0, 1.5, 3, 5, 7, 8, 10, 12];
const HIJAZ = [0, 1, 4, 5, 7, 8, 10, 12];
const RAST = [0, 2, 3.5, 5, 7, 9, 10.5, 12];
const NAHAWAND = [0, 2, 3, 5, 7, 8, 11, 12];
const MAJOR = [0, 2, 4, 5, 7, 9, 11, 12];
const PENTATONIC = [0, 2, 4, 7, 9, 12, 14, 16];

const LOOPS: Record<Track, Loop> = {
  majlis: {
    beatsPerMinute: 92,
    scale: BAYATI,
    root: 2,
    wave: "triangle",
    ring: 0.6,
    melody: "1.234.4. 5434.32. 3.454.32 321.1... 4.567.65 6545.43. 4.323.21 2.1.1...",
    bass: "1...5... 4...4... 3...4... 1...1...",
    drum: "Dt.tD.t.",
  },
  caravan: {
    beatsPerMinute: 80,
    scale: HIJAZ,
    root: 2,
    wave: "sine",
    ring: 0.9,
    melody: "5..65.4. 3..43.2. 1.23.45. 4.3.2... 5..67.8. 7.65.4.. 3.45.43. 2..21...",
    bass: "1..1..5. 1..1..5. 4..4..1. 2..2..1.",
    drum: "D..tD.t.",
  },
  pearls: {
    beatsPerMinute: 104,
    scale: RAST,
    root: 0,
    wave: "triangle",
    ring: 0.45,
    melody: "5.5.6543 4.4.5432 3.345.3. 2.321... 8.8.7656 7.7.6545 6.54.32. 3.2.1...",
    bass: "1..5..1. 4..1..4. 1..5..3. 5..5..1.",
    drum: "D..D..t.",
  },
  souk: {
    beatsPerMinute: 120,
    scale: NAHAWAND,
    root: 5,
    wave: "triangle",
    ring: 0.3,
    melody: "13531353 46864686 5.765.43 2342.5.. 13531353 468.7.8. 6543432. 1.5.1...",
    bass: "1.5.1.5. 4.1.4.1. 5.2.5.2. 5.5.1.1.",
    drum: "DD.tD.tt",
  },
  stars: {
    beatsPerMinute: 66,
    scale: PENTATONIC,
    root: 9,
    wave: "sine",
    ring: 1.8,
    melody: "6..4..3. 5...4... 2..3..5. 4....... 6..7..8. 7...5... 4..3..2. 1.......",
    bass: "1....... 5....... 2....... 4.......",
    drum: "........",
  },
  dabke: {
    beatsPerMinute: 132,
    scale: BAYATI,
    root: 7,
    wave: "square",
    ring: 0.2,
    melody: "44344.32 33233.21 2234.432 3.211.1. 55455.43 44344.32 3454.321 2.1.1...",
    bass: "1.1.5.1. 1.1.5.1. 4.4.3.3. 1.5.1.1.",
    drum: "DD.tDtt.",
  },
  breeze: {
    beatsPerMinute: 88,
    scale: MAJOR,
    root: 5,
    wave: "sine",
    ring: 0.8,
    melody: "3.5.8..7 6.4.6... 5.3.1.23 2.....5. 3.5.8..7 6.8.6.4. 5..32.3. 1.......",
    bass: "1...5... 4...1... 1...3... 5...5...",
    drum: "D...t..t",
  },
};

/** Plays one half beat of a loop, and gives its length in seconds. */
export function playStep(voice: Voice, track: Track, step: number): number {
  const { beatsPerMinute, scale, root, wave, ring, melody, bass, drum } = LOOPS[track];
  const symbol = (line: string): string => {
    const steps = line.replaceAll(" ", "");
    return steps.charAt(step % steps.length);
  };
  const [lead, low] = [scale[+symbol(melody) - 1], scale[+symbol(bass) - 1]];
  if (lead !== undefined) {
    tone(voice, {
      hz: pitch(root + lead),
      seconds: ring,
      wave,
      gain: wave === "square" ? 0.03 : 0.09,
    });
  }
  if (low !== undefined) tone(voice, { hz: pitch(root + low - 24), seconds: 0.8, gain: 0.12 });
  if (symbol(drum) === "D") {
    tone(voice, { hz: 130, toHz: 55, seconds: 0.22, wave: "sine", gain: 0.2 });
  }
  if (symbol(drum) === "t") {
    noise(voice, { seconds: 0.06, attack: 0.002, gain: 0.1, formant: 3200 });
  }
  return 30 / beatsPerMinute;
}

import { noise, pitch, type Tone, tone, type Voice } from "./synth.ts";

type Effect = (voice: Voice) => void;

function run(semitones: number[], step: number, style: Partial<Tone> = {}): Effect {
  return (voice) =>
    semitones.forEach((n, index) =>
      tone(voice, { hz: pitch(n), delay: index * step, seconds: 0.35, ...style })
    );
}

function together(...effects: Effect[]): Effect {
  return (voice) => effects.forEach((effect) => effect(voice));
}

const applause: Effect = (voice) => {
  for (let clap = 0; clap < 90; clap++) {
    const delay = Math.random() * 1.8;
    noise(voice, {
      delay,
      seconds: 0.07,
      attack: 0.002,
      gain: 0.5 - delay / 5,
      formant: 900 + Math.random() * 1800,
    });
  }
};

const laugh: Effect = (voice) => {
  for (let ha = 0; ha < 6; ha++) {
    const syllable = {
      hz: 330 - ha * 18,
      toHz: 260 - ha * 16,
      delay: ha * 0.16,
      seconds: 0.14,
      attack: 0.03,
    };
    for (const formant of [800, 1250]) {
      tone(voice, { ...syllable, wave: "sawtooth", gain: 0.35, formant });
    }
    noise(voice, { ...syllable, gain: 0.08, formant: 1500 });
  }
};

const sadHorn: Effect = (voice) =>
  [-2, -3, -4, -5].forEach((n, index) => {
    const isLast = index === 3;
    tone(voice, {
      hz: pitch(n),
      toHz: pitch(n - (isLast ? 1.5 : 0.3)),
      delay: index * 0.36,
      seconds: isLast ? 1.3 : 0.45,
      attack: 0.08,
      wave: "sawtooth",
      formant: 600,
      gain: 0.5,
    });
  });

const right = run([12, 16, 19, 24], 0.08);
const fanfare = together(
  run([7, 7, 7, 12, 16, 19], 0.14, { wave: "square", gain: 0.08 }),
  run([0, 4, 7, 24], 0, { delay: 0.84, seconds: 1.4 }),
);

export const CLASSIC = {
  tick: run([22], 0, { seconds: 0.06, wave: "square", gain: 0.06 }),
  tap: run([14], 0, { seconds: 0.1, wave: "sine" }),
  open: run([0, 7, 12], 0.06, { wave: "sine" }),
  pass: run([9, 2], 0.14, { wave: "square", gain: 0.08 }),
  reveal: run([7, 11, 14, 19], 0.05, { seconds: 0.7, wave: "sine" }),
  surprise: run([0, 6, 12, 18, 24, 30], 0.06, { wave: "square", gain: 0.07 }),
  help: run([19, 24], 0.07, { wave: "sine" }),
  right,
  wrong: run([-8, -13], 0.18, { wave: "sawtooth", gain: 0.1 }),
  penalty: run([29, 29], 0.2, { seconds: 0.18, wave: "sine" }),
  win: fanfare,
} satisfies Record<string, Effect>;

export type Cue = keyof typeof CLASSIC;

/** Takes the place of the classic sound when playful effects are on. */
export const PLAYFUL: Partial<Record<Cue, Effect>> = {
  right: together(right, applause),
  wrong: sadHorn,
  penalty: laugh,
  win: together(fanfare, applause),
};

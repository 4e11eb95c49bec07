// Small instruments on Web Audio. Every sound in the app is made here; none is a recording.

/** Where and when to play: a node to connect to, and a start time on its context's clock. */
export interface Voice {
  out: AudioNode;
  at: number;
}

export interface Tone {
  hz: number;
  seconds: number;
  /** After the voice's start. */
  delay?: number;
  wave?: OscillatorType;
  gain?: number;
  attack?: number;
  /** Slides to this pitch. */
  toHz?: number;
  /** Passes only what is near this frequency, which makes a vowel or a muted horn. */
  formant?: number;
}

/** The pitch so many semitones above middle C. Halves give the quarter tones of a maqam. */
export function pitch(semitones: number): number {
  return 261.63 * 2 ** (semitones / 12);
}

function sound(voice: Voice, source: AudioScheduledSourceNode, tone: Omit<Tone, "hz">): void {
  const { context } = voice.out;
  const { seconds, delay = 0, gain = 0.2, attack = 0.008, formant } = tone;
  const start = voice.at + delay;
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(gain, start + attack)
    .exponentialRampToValueAtTime(0.001, start + seconds);
  const filtered = formant
    ? source.connect(
      new BiquadFilterNode(context, { type: "bandpass", frequency: formant, Q: 1.5 }),
    )
    : source;
  filtered.connect(envelope).connect(voice.out);
  source.start(start);
  source.stop(start + seconds);
}

export function tone(voice: Voice, note: Tone): void {
  const { hz, toHz, wave = "triangle", delay = 0, seconds } = note;
  const oscillator = new OscillatorNode(voice.out.context, { type: wave, frequency: hz });
  if (toHz) {
    oscillator.frequency.setValueAtTime(hz, voice.at + delay)
      .exponentialRampToValueAtTime(toHz, voice.at + delay + seconds);
  }
  sound(voice, oscillator, note);
}

let whiteNoise: AudioBuffer | undefined;

export function noise(voice: Voice, burst: Omit<Tone, "hz">): void {
  const { context } = voice.out;
  if (!whiteNoise) {
    whiteNoise = context.createBuffer(1, context.sampleRate, context.sampleRate);
    whiteNoise.getChannelData(0).forEach((_, index, samples) =>
      samples[index] = Math.random() * 2 - 1
    );
  }
  sound(voice, new AudioBufferSourceNode(context, { buffer: whiteNoise, loop: true }), burst);
}

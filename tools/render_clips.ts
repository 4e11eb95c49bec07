// Renders the listening category's clips into static/media. On Debian it needs:
//   apt install fluidsynth lame fluidr3mono-gm-soundfont
import { join } from "node:path";
import { type Clip, CLIP_SECONDS, clipPath, readClips } from "@/lib/bank/generated/instruments.ts";
import { indexBy, readTable, type Row } from "@/lib/bank/generated/table.ts";

const SOUNDFONT = Deno.args[0] ?? "/usr/share/sounds/sf3/FluidR3Mono_GM.sf3";
const SAMPLE_RATE = 24_000;
const FADE_SAMPLES = SAMPLE_RATE * 0.3;
const PEAK = 0.85 * 0x7fff;
const PITCHES = "C C# D D# E F F# G G# A A# B".split(" ");
const DRUM_CHANNEL = 9;
/** At MIDI's default tempo a quarter note lasts 500 ms, so this makes a tick a millisecond. */
const TICKS_A_QUARTER = 500;

/** A pause of up to 16 s, in MIDI's variable-length form. */
function pause(ms: number): number[] {
  const ticks = Math.round(ms);
  return [0x80 | ticks >> 7, ticks & 0x7f];
}

function keyOf(note: string): number {
  const pitch = PITCHES.indexOf(note.slice(0, -1));
  if (pitch < 0) throw new RangeError(`"${note}" is not a note`);
  return 12 * (Number(note.at(-1)) + 1) + pitch;
}

/** A tune is notes such as `C#5` or `G4:1.5` (one and a half beats); `R` is a rest. */
function midiFile({ program, octaves }: Clip, tune: Row): Uint8Array {
  const channel = program === "drums" ? DRUM_CHANNEL : 0;
  const track = [0, 0xc0 | channel, program === "drums" ? 0 : Number(program) - 1];
  let silence = 50;
  for (const [note = "", beats = "1"] of tune.list("notes").map((word) => word.split(":"))) {
    const length = Number(beats) * tune.number("beat_ms");
    if (note === "R") {
      silence += length;
      continue;
    }
    const key = keyOf(note) + 12 * octaves;
    track.push(...pause(silence), 0x90 | channel, key, 100);
    track.push(...pause(length * 0.92), 0x80 | channel, key, 0);
    silence = length * 0.08;
  }
  track.push(...pause(CLIP_SECONDS * 1000), 0xff, 0x2f, 0);
  const ascii = (text: string): Uint8Array => new TextEncoder().encode(text);
  const word = (value: number): number[] => [value >> 8, value & 0xff];
  const header = [...ascii("MThd"), ...[0, 6, 0, 1, TICKS_A_QUARTER].flatMap(word)];
  return Uint8Array.from([...header, ...ascii("MTrk"), 0, 0, ...word(track.length), ...track]);
}

/** Mixes down to one channel, cuts to length, evens the loudness and fades the end. */
function mastered(stereo: Float32Array): Int16Array {
  const mono = Float32Array.from(
    { length: CLIP_SECONDS * SAMPLE_RATE },
    (_, index) => (stereo[2 * index] ?? 0) + (stereo[2 * index + 1] ?? 0),
  );
  const loudest = mono.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  if (loudest < 0.001) throw new Error("the clip is silent");
  return Int16Array.from(
    mono,
    (sample, index) => sample / loudest * PEAK * Math.min(1, (mono.length - index) / FADE_SAMPLES),
  );
}

function run(program: string, options: string, ...paths: string[]): void {
  const args = [...options.split(" "), ...paths];
  const { success, stderr } = new Deno.Command(program, { args }).outputSync();
  if (!success) throw new Error(`${program} failed: ${new TextDecoder().decode(stderr)}`);
}

function render(clip: Clip, tune: Row, scratch: string): void {
  const [midi, raw] = [join(scratch, "clip.mid"), join(scratch, "clip.raw")];
  Deno.writeFileSync(midi, midiFile(clip, tune));
  const synthesis = `-niq -o synth.dynamic-sample-loading=1 -r ${SAMPLE_RATE} -T raw -O float -F`;
  run("fluidsynth", synthesis, raw, SOUNDFONT, midi);
  const samples = mastered(new Float32Array(Deno.readFileSync(raw).buffer));
  Deno.writeFileSync(raw, new Uint8Array(samples.buffer));
  const encoding = `--quiet -r -s ${SAMPLE_RATE / 1000} -m m -b 40 -t`;
  run("lame", encoding, raw, join("static", clipPath(clip)));
}

const tuneOf = indexBy(readTable("tunes"), (row) => row.text("id"));
const scratch = Deno.makeTempDirSync();
Deno.mkdirSync("static/media", { recursive: true });
try {
  for (const clip of readClips()) render(clip, tuneOf(clip.tune), scratch);
} finally {
  Deno.removeSync(scratch, { recursive: true });
}

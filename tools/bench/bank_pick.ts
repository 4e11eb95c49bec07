import { Bank } from "@/lib/bank/bank.ts";
import { Picker } from "@/lib/bank/picker.ts";
import { BANK_DECK, loadRecency, recordSeen } from "@/lib/bank/seen.ts";
import { CARD_VALUES, DIFFICULTIES_OF_VALUE } from "@/lib/bank/taxonomy.ts";
import { at, range } from "@/lib/platform/list.ts";
import { seededRandom } from "@/lib/platform/random.ts";
import { inThreeLanguages, syntheticLibrary } from "./bank_synthetic.ts";
import { median } from "./figures.ts";
import type { Measure } from "./result.ts";

const SIZES = [76_000, 850_000];
const FACTS_SEEN = 15_000;
const ROUNDS_PER_TRIAL = 200;
const COLUMNS = 6;
const TRIALS = 15;

const random = seededRandom(1);
// A pick reads no wording, so one serves for all, which keeps the set-up short.
const wordings = inThreeLanguages(random);

interface Timing {
  /** With its share of the look-up of its category in KV. */
  whole: number;
  inMemory: number;
}

/** Gives a function that deals rounds to a player with the longest history that is kept. */
async function trialOn(kv: Deno.Kv, size: number): Promise<() => Promise<Timing>> {
  const bank = new Bank(syntheticLibrary(size, () => wordings), kv);
  const shelves = await bank.shelves();
  const seen = range(FACTS_SEEN).map(() => random.pick(random.pick(shelves).questions).fact);
  await recordSeen(kv, BANK_DECK, [`${size}`], seen);
  const recency = await loadRecency(kv, BANK_DECK, [`${size}`]);
  return async () => {
    const started = performance.now();
    let pickingMs = 0;
    for (let round = 0; round < ROUNDS_PER_TRIAL; round++) {
      const picker = new Picker(random, recency);
      for (let column = 0; column < COLUMNS; column++) {
        const shelf = await bank.shelf(random.pick(shelves).category.id);
        const before = performance.now();
        for (const value of CARD_VALUES) {
          const pools = DIFFICULTIES_OF_VALUE[value].map((level) => shelf?.pool("ar", level) ?? []);
          if (!picker.pick(pools)) throw new Error("a pick found nothing");
        }
        pickingMs += performance.now() - before;
      }
    }
    const each = (ms: number): number =>
      1000 * ms / ROUNDS_PER_TRIAL / COLUMNS / CARD_VALUES.length;
    return { whole: each(performance.now() - started), inMemory: each(pickingMs) };
  };
}

/** A pick from a bank of 850,000, beside one from 76,000. */
export async function benchPick(): Promise<Measure[]> {
  using kv = await Deno.openKv(":memory:");
  const runners = await Array.fromAsync(SIZES, (size) => trialOn(kv, size));
  // The sizes take turns, so that a busy machine slows both alike.
  const trials = await Array.fromAsync(
    range(TRIALS),
    () => Array.fromAsync(runners, (run) => run()),
  );
  const medianOf = (size: number, part: keyof Timing): number =>
    median(trials.map((pair) => at(pair, size)[part]));
  return [{
    name: "pick, 850,000 questions",
    unit: "µs",
    value: medianOf(1, "whole"),
    baseline: medianOf(0, "whole"),
    target: 2,
    also: { "ratio without the KV reads": medianOf(1, "inMemory") / medianOf(0, "inMemory") },
  }];
}

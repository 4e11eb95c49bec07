import { setTimeout as pause } from "node:timers/promises";
import { OPTION_COUNT } from "@/lib/games/quiz/numbers.ts";
import { MINUTE, SECOND } from "@/lib/platform/clock.ts";
import { at, range, runs, sum } from "@/lib/platform/list.ts";
import { seededRandom } from "@/lib/platform/random.ts";
import { HEARTBEAT_MS } from "@/lib/rooms/protocol.ts";
import { median } from "./figures.ts";
import { answerOf, fillLamma } from "./hall.ts";
import type { Phone } from "./phone.ts";
import { startProbedLamma, usageOf } from "./probed.ts";
import type { Measure, Trial } from "./result.ts";

const SIZES = {
  full: { rooms: 500, players: 10, ms: 10 * MINUTE, thinkingMs: 8 * SECOND },
  quick: { rooms: 50, players: 10, ms: 12 * SECOND, thinkingMs: 2 * SECOND },
};
const SAMPLES = 120;
/** Memory is flat when its last fifth is within this of its second. The first is the warm-up. */
const MOST_GROWTH = 1.1;
const MOST_MEGABYTES = 500;

interface Tally {
  /** One for each question that a player was there for. */
  due: number;
  /** Acknowledged, and then shown at the reveal with the right score. */
  kept: number;
  waitsMs: number[];
}

const random = seededRandom(1);

/** Answers every question until `endsAt`. A closed socket fails the benchmark. */
async function play(phone: Phone, thinkingMs: number, endsAt: number, tally: Tally): Promise<void> {
  const shown = (): number => phone.view?.round ?? 0;
  for (let round = 1;; round++) {
    await phone.until(() => shown() >= round);
    if (round > 1 && Date.now() >= endsAt) return;
    const score = phone.view?.me?.score ?? 0;
    await pause(random.int(thinkingMs));
    const [option, sent] = [random.int(OPTION_COUNT), performance.now()];
    const refusal = await phone.attempt(answerOf(round, option));
    tally.due++;
    tally.waitsMs.push(performance.now() - sent);
    await phone.until(() => shown() > round || phone.view?.phase !== "question");
    const { me, correct } = phone.view ?? {};
    const isScored = (me?.score ?? 0) > score === (option === correct);
    if (!refusal && shown() === round && me?.choice === option && isScored) tally.kept++;
  }
}

/** Thousands of phones play endless quizzes at the game's own pace. */
export async function benchSoak({ folder, isQuick }: Trial): Promise<Measure[]> {
  const { ms, thinkingMs, ...shape } = isQuick ? SIZES.quick : SIZES.full;
  await using server = await startProbedLamma(folder);
  const empty = await usageOf(server);
  const hall = await fillLamma(server.origin, shape, "endless");
  const connected = await usageOf(server);

  const [endsAt, phones] = [Date.now() + ms, hall.flat()];
  const tally: Tally = { due: 0, kept: 0, waitsMs: [] };
  for (const phone of phones) {
    const beat = (): unknown => setInterval(() => phone.send({ type: "ping" }), HEARTBEAT_MS);
    setTimeout(beat, random.int(HEARTBEAT_MS));
  }
  const [samples] = await Promise.all([
    Array.fromAsync(range(SAMPLES), async (n) => {
      await pause(Math.max(0, endsAt - (SAMPLES - 1 - n) * ms / SAMPLES - Date.now()));
      return usageOf(server);
    }),
    ...hall.map(async (room) => {
      await pause(random.int(ms / 20));
      await at(room, 0).act({ id: "start", type: "start" });
      await Promise.all(room.map((phone) => play(phone, thinkingMs, endsAt, tally)));
    }),
  ]);

  const megabytes = samples.map((sample) => sample.megabytes);
  const fifths = runs(megabytes, SAMPLES / 5).map((run) => sum(run) / run.length);
  const waits = tally.waitsMs.toSorted((a, b) => a - b);
  const scale = isQuick && { scaledDown: `${phones.length} players for ${ms / SECOND} s` };
  return [{
    name: "5,000 players, lost moves",
    unit: "moves",
    value: tally.due - tally.kept,
    baseline: tally.due,
    target: 0,
    rule: "value at most",
    also: {
      "median wait, ms": median(waits),
      "99th percentile, ms": at(waits, Math.floor(0.99 * waits.length)),
    },
    ...scale,
  }, {
    name: "5,000 players, peak memory",
    unit: "MB",
    value: Math.max(connected.megabytes, ...megabytes),
    baseline: empty.megabytes,
    target: MOST_MEGABYTES,
    rule: "value at most",
    also: { "cores used": (at(samples, SAMPLES - 1).cpuMs - connected.cpuMs) / ms },
    ...scale,
  }, {
    name: "5,000 players, memory flat",
    unit: "MB",
    value: at(fifths, 4),
    baseline: at(fifths, 1),
    target: MOST_GROWTH,
    ...scale,
  }];
}

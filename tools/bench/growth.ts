import { setTimeout as pause } from "node:timers/promises";
import { BANK_DECK, recordSeen } from "@/lib/bank/seen.ts";
import { History } from "@/lib/bank/windows/history.ts";
import { retrying } from "@/lib/platform/kv.ts";
import { at, range } from "@/lib/platform/list.ts";
import { seededRandom } from "@/lib/platform/random.ts";
import { fingerprint } from "@/lib/platform/secret.ts";
import { hash32 } from "@/lib/text/hash.ts";
import type { Child } from "./child.ts";
import { median } from "./figures.ts";
import { answerOf, checkReveal, fillLamma, type Hall, openQuestion, type Shape } from "./hall.ts";
import { startProbedLamma, usageOf } from "./probed.ts";
import type { Measure, Trial } from "./result.ts";

interface Load extends Shape {
  /** How many facts each player has been shown in the last month. */
  history: number;
}

const SMALL: Record<keyof Load, Load> = {
  players: { rooms: 1, players: 100, history: 0 },
  rooms: { rooms: 25, players: 8, history: 0 },
  history: { rooms: 10, players: 8, history: 1000 },
};
const GROWTH = 10;
const QUESTIONS = { full: 7, quick: 1 };
/** Answers come spread over this long. In one burst they would share a commit, and hide growth. */
const ANSWERING_MS = 2000;
/** The same on both sides, or the side with fewer moves would run on colder code. */
const WARM_UP = { shape: { rooms: 20, players: 10 }, questions: 10 };

const random = seededRandom(1);

/** The server's processor time for one whole question, in microseconds for each answer. */
async function playQuestion(
  server: Child,
  hall: Hall,
  round: number,
  overMs: number,
): Promise<number> {
  const before = await usageOf(server);
  await openQuestion(hall, round);
  const phones = hall.flat();
  await Promise.all(phones.map(async (phone, n) => {
    await pause(random.int(overMs));
    await phone.act(answerOf(round, n));
    await phone.sees("reveal", round);
  }));
  checkReveal(hall);
  return 1000 * ((await usageOf(server)).cpuMs - before.cpuMs) / phones.length;
}

async function giveHistory(kvFile: string, players: string[], length: number): Promise<void> {
  using kv = await Deno.openKv(kvFile);
  const facts = range(length).map((n) => `earlier-${n}`);
  for (const player of players) {
    await recordSeen(kv, BANK_DECK, [player], facts);
    const commit = kv.atomic();
    (await History.load(kv, player)).record(commit, facts.map((fact) => hash32(fact)), Date.now());
    await retrying(() => commit.commit());
  }
}

async function prepare(server: Child & { kvFile: string }, load: Load): Promise<Hall> {
  const warming = await fillLamma(server.origin, WARM_UP.shape, WARM_UP.questions);
  for (const before of range(WARM_UP.questions)) {
    await playQuestion(server, warming, before + 1, 50);
  }
  for (const phone of warming.flat()) phone.close();

  const players: string[] = [];
  const hall = await fillLamma(
    server.origin,
    load,
    10,
    (token) => players.push(fingerprint(token)),
  );
  if (load.history > 0) await giveHistory(server.kvFile, players, load.history);
  return hall;
}

/** The cost of a move with ten times as much of one thing. The two servers take turns. */
export async function benchGrowth(
  { folder, isQuick }: Trial,
  grown: keyof Load,
): Promise<Measure[]> {
  const small = SMALL[grown];
  const loads = [small, { ...small, [grown]: GROWTH * small[grown] }];
  await using one = await startProbedLamma(folder);
  await using other = await startProbedLamma(folder);
  const servers = [one, other];
  const halls = await Promise.all(servers.map((server, n) => prepare(server, at(loads, n))));
  const playBoth = (round: number, overMs: number): Promise<number[]> =>
    Array.fromAsync(servers, (server, n) => playQuestion(server, at(halls, n), round, overMs));

  // The first question comes with the deal, which is not a move.
  await playBoth(1, 1);
  const questions = isQuick ? QUESTIONS.quick : QUESTIONS.full;
  const costs = await Array.fromAsync(range(questions), (n) => playBoth(n + 2, ANSWERING_MS));
  return [{
    name: `move, ten times the ${grown}`,
    unit: "µs",
    value: median(costs.map((pair) => at(pair, 1))),
    baseline: median(costs.map((pair) => at(pair, 0))),
    target: 1.5,
    ...isQuick && { scaledDown: "one question" },
  }];
}

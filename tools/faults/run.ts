import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { MINUTE, systemClock } from "@/lib/platform/clock.ts";
import { openKv } from "@/lib/platform/kv.ts";
import { consoleLog } from "@/lib/platform/log.ts";
import { type Random, seededRandom } from "@/lib/platform/random.ts";
import { parseSettings } from "@/lib/platform/settings.ts";
import { playStage } from "./adventure.ts";
import { playBoard } from "./board.ts";
import { type Books, checkBooks } from "./books.ts";
import { Cluster } from "./cluster.ts";
import { playDuel } from "./duel.ts";
import { JOURNAL, readJournal } from "./journal.ts";
import { Line } from "./line.ts";
import { playQuiz } from "./quiz.ts";
import { type Counts, NO_COUNTS, type Trial } from "./trial.ts";

const MOVES_BETWEEN_KILLS = { least: 10, spread: 60 };
/** One time in this many, both servers are killed together. */
const BLACKOUT_ONE_IN = 5;
const DEADLINE_MS = { base: 4 * MINUTE, perKill: MINUTE / 2 };
const LOOK_MS = 5;

/** Each is played over and over. Duellists are matched by language, so each pair has its own. */
const GAMES: ((line: Line) => Promise<void>)[] = [
  playQuiz,
  playBoard,
  playBoard,
  (line) => playDuel(line, "ar"),
  (line) => playDuel(line, "en"),
  playStage,
];

export interface Report extends Counts, Books {
  refusedCommits: number;
  misreportedCommits: number;
}

async function killAmidPlay(
  { cluster, counts, signal }: Trial,
  kills: number,
  random: Random,
): Promise<void> {
  while (counts.kills < kills) {
    const due = counts.moves + MOVES_BETWEEN_KILLS.least + random.int(MOVES_BETWEEN_KILLS.spread);
    while (counts.moves < due) await pause(LOOK_MS, undefined, { signal });
    const count = Math.min(random.int(BLACKOUT_ONE_IN) === 0 ? 2 : 1, kills - counts.kills);
    await cluster.kill(count);
    counts.kills += count;
  }
}

async function runIn(folder: string, kills: number, seed: number): Promise<Report> {
  const randomFor = (part: number): Random => seededRandom(seed * 100 + part);
  const settings = parseSettings({ LAMMA_DATA: folder });
  using kv = await openKv(settings);
  const stopper = new AbortController();
  const deadline = AbortSignal.timeout(DEADLINE_MS.base + kills * DEADLINE_MS.perKill);
  const [counts, problems] = [{ ...NO_COUNTS }, new Set<string>()];
  const checks: (() => Promise<void>)[] = [];
  const fail = (error: unknown): void => {
    if (!stopper.signal.aborted) problems.add(deadline.aborted ? "out of time" : String(error));
    stopper.abort();
  };
  {
    await using cluster = new Cluster(folder, randomFor(0));
    const trial: Trial = {
      cluster,
      store: { kv, settings, clock: systemClock, random: randomFor(1), log: consoleLog(settings) },
      counts,
      signal: AbortSignal.any([stopper.signal, deadline]),
      afterwards: (check) => checks.push(check),
    };
    await cluster.start();
    const tables = GAMES.map(async (play, table) => {
      const line = new Line(trial, randomFor(3 + table));
      do await play(line); while (counts.kills < kills);
    });
    const work = [...tables, killAmidPlay(trial, kills, randomFor(2))];
    await Promise.all(work.map((one) => one.catch(fail)));
  }
  for (const check of checks) await check().catch((error) => problems.add(String(error)));
  const books = await checkBooks(kv);
  const { refused, misreported, faults } = readJournal(folder);
  return {
    ...counts,
    refusedCommits: refused,
    misreportedCommits: misreported,
    ...books,
    problems: [...problems, ...books.problems, ...faults.map((line) => `logged: ${line}`)],
  };
}

/** Plays on two servers while killing them, then checks the store against what players were told. */
export async function runFaults(kills: number, seed: number): Promise<Report> {
  const folder = await Deno.makeTempDir({ prefix: "lamma-faults-" });
  try {
    await Deno.writeTextFile(join(folder, JOURNAL), "");
    return await runIn(folder, kills, seed);
  } finally {
    await Deno.remove(folder, { recursive: true });
  }
}

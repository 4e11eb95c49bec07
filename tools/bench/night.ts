// What a night costs in Deno Deploy's units: `deno task build && deno run -A tools/bench/night.ts`.
import { setTimeout as pause } from "node:timers/promises";
import { GAMES } from "@/games.ts";
import { JOBS } from "@/jobs.ts";
import type { DrawState } from "@/lib/games/draw/state.ts";
import type { GameState } from "@/lib/games/game.ts";
import { runDueJobs } from "@/lib/jobs/runner.ts";
import { DAY, HOUR, MINUTE, SECOND, systemClock } from "@/lib/platform/clock.ts";
import { range, sum } from "@/lib/platform/list.ts";
import { parseSettings } from "@/lib/platform/settings.ts";
import { loadRoom } from "@/lib/rooms/store.ts";
import { openServices } from "@/lib/services.ts";
import { startLamma } from "./child.ts";
import { KvConnectStandIn } from "./kv_connect.ts";
import { PLAYERS, Table } from "./night_table.ts";

const KINDS = ["reads", "writes", "requests"] as const;
type Cost = Record<typeof KINDS[number], number>;

const FREE_PLAN: Cost = { reads: 1_000_000, writes: 500_000, requests: 1_000_000 };
const NIGHT_MS = 3 * HOUR;
const MONTH_MS = 30 * DAY;
const TICK_MS = 5 * MINUTE;
/** Whole periods of the poll, the sweep, the heartbeat and the flushing of counts. */
const WATCHED_MS = MINUTE;
const DRAWING_MS = 40 * SECOND;

const costWith = (amount: (kind: keyof Cost) => number): Cost => ({
  reads: Math.round(amount("reads")),
  writes: Math.round(amount("writes")),
  requests: Math.round(amount("requests")),
});
const times = (cost: Cost, factor: number): Cost => costWith((kind) => cost[kind] * factor);

const store = new KvConnectStandIn();
for (const [name, value] of Object.entries(store.env)) Deno.env.set(name, value);
const server = await startLamma("", "0", store.env);
const kv = await Deno.openKv(store.env.LAMMA_KV_URL);
let table: Table | undefined;

async function costOf(work: () => Promise<unknown>): Promise<Cost> {
  const soFar = (): Cost => ({
    reads: store.units.read,
    writes: store.units.write,
    requests: sum(table?.browsers.map(({ requests }) => requests) ?? []),
  });
  const before = soFar();
  await work();
  return costWith((kind) => soFar()[kind] - before[kind]);
}

/** The players' moves are chosen from the stored state, whose reading is not the server's cost. */
async function peek(code: string): Promise<GameState> {
  const { read } = store.units;
  const state = (await loadRoom(kv, code, Date.now()))?.room.play?.state;
  store.units.read = read;
  if (!state) throw new Error("no game is running");
  return state;
}

async function playNight(): Promise<Record<string, Cost>> {
  const joining = await costOf(async () => table = await Table.gather(server.origin));
  const room = table as Table;
  const costs: Record<string, Cost> = { joining, board: await costOf(() => room.playBoard()) };
  for (const game of ["quiz", "outsider", "bluff", "likely"]) {
    costs[game] = await costOf(() => room.playParty(game, () => peek(room.code)));
  }
  // One drawing is made at a person's pace, and stands for each player's.
  let ink: Cost | undefined;
  const draw = await costOf(() =>
    room.playParty("draw", () => peek(room.code), async (state) => {
      const { phase, turn } = state as DrawState;
      if (phase !== "draw" || !turn) return;
      ink ??= await costOf(() => room.draw(turn.number, turn.drawer, DRAWING_MS));
    })
  );
  costs.draw = costWith((kind) => draw[kind] + (PLAYERS - 1) * (ink?.[kind] ?? NaN));
  costs["counts, stored later"] = await costOf(() => pause(WATCHED_MS));
  // The server's own cron must not tick in the minute that stands for all three hours.
  const untilTick = TICK_MS - Date.now() % TICK_MS;
  if (untilTick < WATCHED_MS + SECOND) await pause(untilTick + 5 * SECOND);
  costs["three hours connected"] = times(
    await costOf(() => pause(WATCHED_MS)),
    NIGHT_MS / WATCHED_MS,
  );
  return costs;
}

/** A day of ticks, each on a newly started instance, as when nobody is playing. */
async function cronOfMonth(): Promise<Cost> {
  const settings = parseSettings({ ...store.env, LAMMA_OFFLINE: "1" });
  const day = await costOf(async () => {
    for (const tick of range(DAY / TICK_MS)) {
      const clock = { ...systemClock, now: () => Date.now() + tick * TICK_MS };
      const services = await openServices(settings, GAMES, { clock });
      await runDueJobs(services, JOBS);
      await services.close();
    }
  });
  return times(day, MONTH_MS / DAY);
}

const parts = await playNight().finally(server.kill);
const night = costWith((kind) => sum(Object.values(parts).map((part) => part[kind])));
const cron = await cronOfMonth();
console.table({ ...parts, "the night": night, "a month of cron": cron });
const nights = Math.min(...KINDS.map((kind) => (FREE_PLAN[kind] - cron[kind]) / night[kind]));
console.log(
  `${table?.moves} moves. The free plan holds ${Math.floor(nights)} such nights a month.`,
);
Deno.exit();

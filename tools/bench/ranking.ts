import { parseSettings } from "@/lib/platform/settings.ts";
import { systemClock } from "@/lib/platform/clock.ts";
import { range, runs } from "@/lib/platform/list.ts";
import { seededRandom } from "@/lib/platform/random.ts";
import type { Profile } from "@/lib/players/profile.ts";
import { keys as playerKeys } from "@/lib/players/store.ts";
import { leaderboard } from "@/lib/ranking/leaderboard.ts";
import { planScores } from "@/lib/ranking/member.ts";
import { keys, NEWCOMER } from "@/lib/ranking/store.ts";
import { median } from "./figures.ts";
import type { Measure, Trial } from "./result.ts";

const SIZES = { full: [10_000, 100_000], quick: [1000, 10_000] };
const READS = 200;
/** Within KV's 100 checks a commit. */
const PLAYERS_PER_COMMIT = 80;

/** A table on disk, filled as the ledger fills it. Most players have few points. */
async function filled(path: string, size: number): Promise<Deno.Kv> {
  const kv = await Deno.openKv(path);
  const services = { kv, clock: systemClock, settings: parseSettings({}) };
  const random = seededRandom(size);
  for (const players of runs(range(size).map((n) => `player-${n}`), PLAYERS_PER_COMMIT)) {
    const [enrol, score] = [kv.atomic(), kv.atomic()];
    for (const name of players) {
      const profile: Profile = { name, birthMonth: "1990-01", hasParent: false, createdAt: 0 };
      enrol.set(playerKeys.profile(name), profile).set(keys.member(name), {
        ...NEWCOMER,
        eligible: true,
      });
    }
    await enrol.commit();
    const plans = players.map((player) =>
      planScores(services, player, { all: 1 + random.int(1 + random.int(900_000)) })
    );
    for (const apply of await Promise.all(plans)) apply(score);
    await score.commit();
  }
  return kv;
}

/** The top 100 and a player's own place, among 10,000 and among 100,000. */
export async function benchRanking({ folder, isQuick }: Trial): Promise<Measure[]> {
  const tables = await Array.fromAsync(
    isQuick ? SIZES.quick : SIZES.full,
    async (size) => ({
      size,
      kv: await filled(`${folder}/${size}.kv`, size),
      times: [] as number[],
    }),
  );
  try {
    const random = seededRandom(1);
    for (const _ of range(READS)) {
      for (const { kv, size, times } of tables) {
        const started = performance.now();
        const { yours } = await leaderboard(kv, "all", `player-${random.int(size)}`);
        times.push(performance.now() - started);
        if (yours.rank === null) throw new Error("a player has no place");
      }
    }
    const [small = NaN, large = NaN] = tables.map(({ times }) => median(times));
    return [{
      name: "ranking, 100,000 players",
      unit: "ms",
      value: large,
      baseline: small,
      target: 2,
      ...isQuick && { scaledDown: "10,000 players against 1,000" },
    }];
  } finally {
    for (const { kv } of tables) kv.close();
  }
}

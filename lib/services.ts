import { Answers } from "@/lib/bank/answers/answers.ts";
import { Bank } from "@/lib/bank/bank.ts";
import { type Library, shippedLibrary } from "@/lib/bank/shipped.ts";
import { withTally } from "@/lib/bank/tally.ts";
import { BanList } from "@/lib/bans/ban_list.ts";
import { withContest } from "@/lib/contests/dealer.ts";
import { Ink } from "@/lib/ink/ink.ts";
import { Metrics } from "@/lib/monitor/metrics.ts";
import { Tmdb } from "@/lib/media/tmdb.ts";
import { openOutside, type OutsideServices } from "@/lib/outside/outside.ts";
import type { Basics } from "@/lib/platform/basics.ts";
import { systemClock } from "@/lib/platform/clock.ts";
import { ensureFormat, refuseHalfRestored } from "@/lib/platform/format.ts";
import { kvFileOf, openKv } from "@/lib/platform/kv.ts";
import { consoleLog } from "@/lib/platform/log.ts";
import { secureRandom } from "@/lib/platform/random.ts";
import type { Settings } from "@/lib/platform/settings.ts";
import type { Playable } from "@/lib/rooms/dealer.ts";
import { Rooms } from "@/lib/rooms/rooms.ts";
import { Site } from "@/lib/site/site.ts";
import { withGroupResults } from "@/lib/telegram/group_quiz.ts";
import { Telegram } from "@/lib/telegram/telegram.ts";

export interface Services extends OutsideServices {
  /** `null` where the store is not a file of this machine. */
  kvFile: string | null;
  metrics: Metrics;
  rooms: Rooms;
  ink: Ink;
  site: Site;
  bans: BanList;
  /** `null` without a key. */
  tmdb: Tmdb | null;
  /** `null` without a token. */
  telegram: Telegram | null;
  /** Finishes what is under way and closes the store. */
  close(): Promise<void>;
}

/** Opens the store and builds all that stands on it. Tests bring their own clock, KV or library. */
export async function openServices(
  settings: Settings,
  games: ReadonlyMap<string, Playable>,
  given: Partial<Omit<Basics, "settings"> & { library: Library }> = {},
): Promise<Services> {
  const { clock = systemClock, random = secureRandom() } = given;
  const metrics = new Metrics();
  const log = metrics.counting(given.log ?? consoleLog(settings));
  const kv = given.kv ?? await openKv(settings);
  await refuseHalfRestored(kv);
  await ensureFormat(kv);
  const basics: Basics = { kv, clock, random, settings, log };
  const bank = new Bank(given.library ?? withTally(shippedLibrary()), kv);
  const answers = new Answers({ ...basics, bank });
  const outside = openOutside(basics);
  const telegram = Telegram.open(basics);
  const playable = telegram ? withGroupResults(games, () => telegram.bot?.courier.wake()) : games;
  const site = new Site(basics);
  await site.reload();
  const rooms = new Rooms({ ...basics, bank, answers, outside, site }, withContest(playable));
  const ink = new Ink(basics);
  return {
    ...basics,
    kvFile: given.kv ? null : kvFileOf(settings),
    metrics,
    bank,
    answers,
    outside,
    rooms,
    ink,
    site,
    bans: new BanList(basics),
    tmdb: Tmdb.open({ ...basics, background: outside.background }),
    telegram,
    async close(): Promise<void> {
      await telegram?.bot?.close();
      await outside.background.close();
      await ink.close();
      await rooms.close();
      await answers.flush();
      await site.close();
      if (!given.kv) kv.close();
    },
  };
}

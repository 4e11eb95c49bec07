import type { Clock } from "./clock.ts";
import type { Log } from "./log.ts";
import type { Random } from "./random.ts";
import type { Settings } from "./settings.ts";

/** What every feature is handed, so that none reaches for the outside world by itself. */
export interface Basics {
  kv: Deno.Kv;
  clock: Clock;
  random: Random;
  settings: Settings;
  log: Log;
}

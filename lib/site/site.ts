import type { Basics } from "@/lib/platform/basics.ts";
import { SECOND } from "@/lib/platform/clock.ts";
import { DEFAULT_OPTIONS, isHidden, optionsIn, type SiteOptions } from "./options.ts";
import { Recorder } from "./recorder.ts";
import { keys } from "./store.ts";
import { type Flairs, readFlairs } from "./tags.ts";

/** How long another process's change can take to show here. */
export const FRESH_MS = 5 * SECOND;

/** The owner's options and tags as this process last read them, and the counts on their way out. */
export class Site {
  readonly recorder: Recorder;
  options: SiteOptions = DEFAULT_OPTIONS;
  flairs: Flairs = new Map();
  #askedAt = -Infinity;
  #reading: Promise<void> = Promise.resolve();

  constructor(private basics: Basics) {
    this.recorder = new Recorder(basics);
  }

  isHidden(game: string): boolean {
    return isHidden(this.options, game);
  }

  /** Reads again if the last reading is old. Callers at the same moment share one. */
  refresh(): Promise<void> {
    return this.basics.clock.now() - this.#askedAt < FRESH_MS ? this.#reading : this.reload();
  }

  /** Readings run in turn, so an older one never replaces a newer. If one fails, the last stands. */
  reload(): Promise<void> {
    const { kv, clock, log } = this.basics;
    this.#askedAt = clock.now();
    return this.#reading = this.#reading.then(async () => {
      const [stored, flairs] = await Promise.all([kv.get(keys.options()), readFlairs(kv)]);
      this.options = optionsIn(stored);
      this.flairs = flairs;
    }).catch((error) => log.error("site_options_not_read", error));
  }

  async close(): Promise<void> {
    await this.#reading;
    await this.recorder.close();
  }
}

import type { Cancel } from "@/lib/platform/clock.ts";
import { FakeClock } from "../../support/clock.ts";

/** A fake clock that can also say when something starts to wait on it. */
export class WatchedClock extends FakeClock {
  #running = new Set<{ delayMs: number }>();
  #watchers: (() => void)[] = [];

  override after(delayMs: number, callback: () => void): Cancel {
    const timer = { delayMs };
    this.#running.add(timer);
    for (const wake of this.#watchers.splice(0)) wake();
    const cancel = super.after(delayMs, () => {
      this.#running.delete(timer);
      callback();
    });
    return () => {
      this.#running.delete(timer);
      cancel();
    };
  }

  /** Resolves once a timer of this length is running. */
  async awaited(delayMs: number): Promise<void> {
    while (![...this.#running].some((timer) => timer.delayMs === delayMs)) {
      await new Promise<void>((wake) => this.#watchers.push(wake));
    }
  }
}

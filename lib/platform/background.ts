import type { Clock } from "./clock.ts";
import type { Log } from "./log.ts";

/** Work that nobody waits for, kept track of so that it can be stopped before the store closes. */
export class Background {
  #tasks = new Set<Promise<void>>();
  #stopper = new AbortController();

  constructor(private clock: Clock, private log: Log) {}

  /** Aborts at `close()`. */
  get signal(): AbortSignal {
    return this.#stopper.signal;
  }

  /** Starts `work`, unless closed. A failure is logged as `event`. */
  run(event: string, work: () => Promise<unknown>): void {
    if (this.signal.aborted) return;
    const task: Promise<void> = work()
      .then(() => {}, (error) => this.log.error(event, error))
      .finally(() => this.#tasks.delete(task));
    this.#tasks.add(task);
  }

  /** Resolves after the delay, or at once on closing. */
  pause(delayMs: number): Promise<void> {
    if (this.signal.aborted) return Promise.resolve();
    return new Promise((resolve) => {
      const wake = (): void => {
        cancel();
        this.signal.removeEventListener("abort", wake);
        resolve();
      };
      const cancel = this.clock.after(delayMs, wake);
      this.signal.addEventListener("abort", wake);
    });
  }

  /** Resolves when nothing is running. */
  async idle(): Promise<void> {
    while (this.#tasks.size > 0) await Promise.all(this.#tasks);
  }

  close(): Promise<void> {
    this.#stopper.abort();
    return this.idle();
  }
}

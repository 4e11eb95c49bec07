import type { Cancel, Clock } from "@/lib/platform/clock.ts";

/** A clock that moves only when told to, and can say when something starts to wait on it. */
export class StepClock implements Clock {
  #now = Date.UTC(2027, 0, 1);
  #timers = new Set<{ at: number; delayMs: number; callback: () => void }>();
  #watchers: (() => void)[] = [];

  now(): number {
    return this.#now;
  }

  after(delayMs: number, callback: () => void): Cancel {
    const timer = { at: this.#now + delayMs, delayMs, callback };
    this.#timers.add(timer);
    for (const wake of this.#watchers.splice(0)) wake();
    return () => void this.#timers.delete(timer);
  }

  advance(ms: number): void {
    this.#now += ms;
    for (const timer of [...this.#timers].sort((a, b) => a.at - b.at)) {
      if (timer.at <= this.#now && this.#timers.delete(timer)) timer.callback();
    }
  }

  /** Resolves once a timer of this length is running. */
  async awaited(delayMs: number): Promise<void> {
    while (![...this.#timers].some((timer) => timer.delayMs === delayMs)) {
      await new Promise<void>((wake) => this.#watchers.push(wake));
    }
  }
}

/** A clock that stands still until a test moves it. */
export class FakeClock {
  #now = Date.UTC(2027, 0, 1);
  #timers = new Set();

  /** Timers up to `realUpToMs` run on real time, so that a browser gets its coalesced views. */
  constructor(realUpToMs = -1) {
    this.realUpToMs = realUpToMs;
  }

  now() {
    return this.#now;
  }

  after(delayMs, callback) {
    if (delayMs <= this.realUpToMs) {
      const timer = setTimeout(callback, delayMs);
      return () => clearTimeout(timer);
    }
    const timer = { at: this.#now + delayMs, callback };
    this.#timers.add(timer);
    return () => this.#timers.delete(timer);
  }

  /** Moves on, firing each timer at its own moment. */
  advance(ms) {
    const end = this.#now + ms;
    for (;;) {
      const [next] = [...this.#timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
      if (!next) break;
      this.#timers.delete(next);
      this.#now = Math.max(this.#now, next.at);
      next.callback();
    }
    this.#now = end;
  }

  /** Moves on with no timer firing, as for a process that was not running. */
  jump(ms) {
    this.#now += ms;
  }
}

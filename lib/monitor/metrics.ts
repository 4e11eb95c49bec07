import type { Log } from "@/lib/platform/log.ts";

/** Upper bounds, in seconds. */
const DURATIONS = [0.005, 0.025, 0.1, 0.5, 2.5, Infinity];

export interface Gauges {
  rooms: number;
  sockets: number;
}

export interface Readings extends Gauges {
  uptimeSeconds: number;
  memoryBytes: number;
  /** By the first digit of the status. */
  requests: ReadonlyMap<number, number>;
  /** How many requests took at most each bound. */
  durations: [bound: number, count: number][];
  requestSeconds: number;
  /** By the event that was logged. */
  faults: ReadonlyMap<string, number>;
}

function countUp<Key>(counts: Map<Key, number>, key: Key): void {
  counts.set(key, (counts.get(key) ?? 0) + 1);
}

/** What one process has done since it started. */
export class Metrics {
  #requests = new Map<number, number>();
  #durations = new Map<number | undefined, number>();
  #requestSeconds = 0;
  #faults = new Map<string, number>();

  countRequest(status: number, seconds: number): void {
    countUp(this.#requests, Math.floor(status / 100));
    countUp(this.#durations, DURATIONS.find((bound) => seconds <= bound));
    this.#requestSeconds += seconds;
  }

  /** The same log, with its faults counted. */
  counting(log: Log): Log {
    const error = (event: string, fault: unknown): void => {
      countUp(this.#faults, event);
      log.error(event, fault);
    };
    return { ...log, error };
  }

  read(gauges: Gauges): Readings {
    let soFar = 0;
    return {
      ...gauges,
      uptimeSeconds: Math.round(performance.now() / 1000),
      memoryBytes: Deno.memoryUsage().rss,
      requests: this.#requests,
      durations: DURATIONS.map((bound) => [bound, soFar += this.#durations.get(bound) ?? 0]),
      requestSeconds: this.#requestSeconds,
      faults: this.#faults,
    };
  }
}

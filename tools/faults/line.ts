import { setTimeout as pause } from "node:timers/promises";
import type { Random } from "@/lib/platform/random.ts";
import type { Trial } from "./trial.ts";

const PERCENT = { dropped: 8, repeated: 12 };
const MOST_MS = { beforeDrop: 15, beforeMove: 120, beforeRetry: 200 };

export interface Reply {
  status: number;
  location: string;
  text: string;
}

/** A player's bad connection. It reaches either server, drops, repeats itself, and tries again. */
export class Line {
  constructor(readonly trial: Trial, readonly random: Random) {}

  /** True `percent` times in a hundred. */
  chance(percent: number): boolean {
    return this.random.int(100) < percent;
  }

  pause(kind: keyof typeof MOST_MS): Promise<void> {
    return pause(this.random.int(MOST_MS[kind]), undefined, { signal: this.trial.signal });
  }

  drops(): boolean {
    const drops = this.chance(PERCENT.dropped);
    this.trial.counts.droppedConnections += Number(drops);
    return drops;
  }

  repeats(): boolean {
    const repeats = this.chance(PERCENT.repeated);
    this.trial.counts.repeatedRequests += Number(repeats);
    return repeats;
  }

  /** Sends until a server accepts or refuses. Of two copies, one that was accepted speaks. */
  async request(path: string, init: RequestInit = {}): Promise<Reply> {
    for (;; await this.pause("beforeRetry")) {
      const copies = this.repeats() ? [init, init] : [init];
      const replies = await Promise.all(copies.map((copy) => this.#send(path, copy)));
      const [best] = replies.filter((reply) => reply !== null).sort((a, b) => a.status - b.status);
      if (best && best.status < 429) return best;
    }
  }

  async #send(path: string, init: RequestInit): Promise<Reply | null> {
    const { cluster, signal: stopped } = this.trial;
    const drop = this.drops() ? [AbortSignal.timeout(this.random.int(MOST_MS.beforeDrop))] : [];
    try {
      const response = await fetch(cluster.origin(this.random) + path, {
        ...init,
        redirect: "manual",
        signal: AbortSignal.any([stopped, ...drop]),
      });
      const [{ status, headers }, text] = [response, await response.text()];
      return drop.length > 0 ? null : { status, location: headers.get("location") ?? "", text };
    } catch {
      return null;
    }
  }
}

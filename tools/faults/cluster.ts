import { range } from "@/lib/platform/list.ts";
import type { Random } from "@/lib/platform/random.ts";
import { type Child, startChild } from "../bench/child.ts";

const PROCESSES = 2;
const SEEDS = 2 ** 31;

/** Two server processes on one data folder. */
export class Cluster implements AsyncDisposable {
  /** A killed one stays until it is replaced, so that players go on trying it. */
  #children: Child[] = [];

  constructor(private folder: string, private random: Random) {}

  origin(random: Random): string {
    return random.pick(this.#children).origin;
  }

  start(): Promise<void> {
    return this.#replace(range(PROCESSES));
  }

  /** Sends SIGKILL to `count` of them, and resolves once their replacements listen. */
  async kill(count: number): Promise<void> {
    const places = this.random.shuffle([...this.#children.keys()]).slice(0, count);
    await Promise.all(places.map((place) => this.#children[place]?.kill()));
    await this.#replace(places);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await Promise.all(this.#children.map((child) => child.kill()));
  }

  async #replace(places: number[]): Promise<void> {
    // Every start is waited for, so that none is left running after another has failed.
    const starts = await Promise.allSettled(places.map(async (place) => {
      this.#children[place] = await startChild("tools/faults/server.ts", {
        LAMMA_DATA: this.folder,
        LAMMA_OFFLINE: "1",
        FAULTS_SEED: String(this.random.int(SEEDS)),
      });
    }));
    for (const start of starts) if (start.status === "rejected") throw start.reason;
  }
}

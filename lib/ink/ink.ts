import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import type { Basics } from "@/lib/platform/basics.ts";
import { RateLimit } from "@/lib/platform/rate_limit.ts";
import { batchSchema } from "./batch.ts";
import { BATCH_RATE } from "./limits.ts";
import type { Batch } from "./marks.ts";
import { appendBatch, keys, loadBatches, type Sheet } from "./store.ts";

/** How often a waiting reader looks for what another process has stored. */
export const LOOK_MS = 250;
/** A wait is short, so that no proxy cuts it and it never holds up a shutdown for long. */
const LOOKS_PER_WAIT = 8;

interface Alarm {
  rung: Promise<void>;
  ring(): void;
}

/** Drawings: batches of marks, kept beside their room so that they never weigh on its commit. */
export class Ink {
  #rate: RateLimit;
  /** The alarms of waiting readers, by sheet. */
  #alarms = new Map<string, Set<Alarm>>();
  #waits = new Set<Promise<unknown>>();
  #closed = false;

  constructor(private services: Pick<Basics, "kv" | "clock">) {
    this.#rate = new RateLimit(services.clock, BATCH_RATE);
  }

  /**
   * Stores a batch, and gives the drawing from that batch's place on. A place is filled once, so a
   * repeat changes nothing, and a sender who was overtaken sees by what.
   */
  async add(sheet: Sheet, body: unknown): Promise<Batch[] | Refusal> {
    if (!this.#rate.take(nameOf(sheet))) return refuse("too_fast");
    const { data: batch } = batchSchema.safeParse(body);
    if (!batch) return refuse("bad_stroke");
    const refusal = await appendBatch(this.services.kv, sheet, batch);
    if (refusal) return refusal;
    for (const alarm of this.#alarms.get(nameOf(sheet)) ?? []) alarm.ring();
    return this.read(sheet, batch.seq);
  }

  read(sheet: Sheet, from: number): Promise<Batch[]> {
    return loadBatches(this.services.kv, sheet, from);
  }

  /** Like `read`, but while there is nothing it waits up to two seconds for something. */
  wait(sheet: Sheet, from: number): Promise<Batch[]> {
    const wait = this.#look(sheet, from).finally(() => this.#waits.delete(wait));
    this.#waits.add(wait);
    return wait;
  }

  /** Ends every wait. */
  async close(): Promise<void> {
    this.#closed = true;
    for (const alarms of this.#alarms.values()) for (const alarm of alarms) alarm.ring();
    await Promise.allSettled(this.#waits);
  }

  async #look(sheet: Sheet, from: number): Promise<Batch[]> {
    for (let look = 0; look < LOOKS_PER_WAIT && !this.#closed; look++) {
      // Set before reading, or a batch stored between the two would ring for nobody.
      const alarm = this.#setAlarm(nameOf(sheet));
      try {
        const batches = await this.read(sheet, from);
        if (batches.length > 0) return batches;
        await alarm.rung;
      } finally {
        alarm.ring();
      }
    }
    return [];
  }

  #setAlarm(name: string): Alarm {
    const { promise: rung, resolve } = Promise.withResolvers<void>();
    const alarms = this.#alarms.get(name) ?? new Set();
    const alarm: Alarm = {
      rung,
      ring: () => {
        cancel();
        if (alarms.delete(alarm) && alarms.size === 0) this.#alarms.delete(name);
        resolve();
      },
    };
    const cancel = this.services.clock.after(LOOK_MS, alarm.ring);
    this.#alarms.set(name, alarms.add(alarm));
    return alarm;
  }
}

function nameOf(sheet: Sheet): string {
  return keys.sheet(sheet).join(" ");
}

import type { Basics } from "@/lib/platform/basics.ts";
import { newSecret } from "@/lib/platform/secret.ts";
import { GRACE_MS, UNLOAD_MS } from "./limits.ts";
import type { Room } from "./room.ts";
import { keys } from "./store.ts";

/** Who has been heard from lately. Processes pool what they know through KV. */
export class Presence {
  /** By seat: until when it counts as present. */
  #until: number[] = [];
  #reported: ArrayLike<number> = [];
  #process = newSecret(6);

  constructor(private services: Pick<Basics, "kv" | "clock">, private code: string) {}

  /** Notes a sign of life. `quietMs` is how long the client is expected to say nothing. */
  heard(seat: number, quietMs = 0): void {
    this.#until[seat] = this.services.clock.now() + quietMs + GRACE_MS;
  }

  /** The seats that count as present in `room`, yet that no process has heard from. */
  async silentSeats(room: Room): Promise<number[]> {
    const { kv, clock } = this.services;
    const expected = room.seats.flatMap((seat, index) => {
      if (!seat.bot && !seat.gone && !seat.away) return [index];
      delete this.#until[index];
      return [];
    });
    if (expected.length === 0) return [];
    // A seat that is new to this process, as all are after a restart, gets a full grace period.
    for (const seat of expected) if (this.#until[seat] === undefined) this.heard(seat);

    const now = clock.now();
    const prefix = keys.presence(this.code);
    if (expected.some((seat) => this.#isMisreported(seat, now))) {
      const known = Float64Array.from(this.#until, (until) => until ?? 0);
      await kv.set([...prefix, this.#process], known, { expireIn: UNLOAD_MS });
      this.#reported = known;
    }
    const isSilentIn = (report: ArrayLike<number>, seat: number): boolean =>
      (report[seat] ?? 0) <= clock.now();
    if (!expected.some((seat) => isSilentIn(this.#until, seat))) return [];
    const reports = await Array.fromAsync(kv.list<Float64Array>({ prefix }), ({ value }) => value);
    return expected.filter((seat) => [this.#until, ...reports].every((r) => isSilentIn(r, seat)));
  }

  /** Whether what other processes read is too long, or could lapse early before the next sweep. */
  #isMisreported(seat: number, now: number): boolean {
    const [known, reported] = [this.#until[seat] ?? 0, this.#reported[seat] ?? 0];
    return known < reported || (known > reported && reported < now + GRACE_MS);
  }
}

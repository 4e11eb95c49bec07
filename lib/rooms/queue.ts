import { setImmediate } from "node:timers";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { CONFLICT, retrying } from "@/lib/platform/kv.ts";
import type { Committer } from "./committer.ts";
import { LIFETIME_MS } from "./limits.ts";
import { type Overseen, playCounter } from "./overseer.ts";
import { settle } from "./play.ts";
import { Receipts } from "./receipts.ts";
import type { Change, Room, RoomEnv } from "./room.ts";
import { isCurrent, loadRoom, planWrite, type StoredRoom } from "./store.ts";

export interface QueueServices extends Overseen, Pick<RoomEnv, "rulesOf"> {
  committer: Committer;
}

interface Job {
  change: Change;
  /** The hash of the command's sender and id. */
  once?: number;
  /** A command counts from when it arrived, not from when its turn came. */
  at: number;
  resolve(outcome: Room | Refusal): void;
  reject(error: unknown): void;
}

/** Hears of every new state, read or written. Commands are answered when it is done. */
export type Listener = (room: Room | null, before: Room | null) => void | Promise<void>;

/** One room's commands, applied in order and committed together. */
export class RoomQueue {
  #stored: StoredRoom | null = null;
  #jobs: Job[] = [];
  #draining: Promise<void> | null = null;
  #countPlay: (room: Room, before: Room) => void;

  constructor(private services: QueueServices, private code: string, private listener: Listener) {
    this.#countPlay = playCounter(services);
  }

  /** The last state seen here, which another process may have overtaken. */
  get room(): Room | null {
    return this.#stored?.room ?? null;
  }

  get versionstamp(): string | null {
    return this.#stored?.versionstamp ?? null;
  }

  /** Resolves, once it is committed, to the room after the pass that held this change. */
  run(change: Change, once?: number): Promise<Room | Refusal> {
    return new Promise((resolve, reject) => {
      this.#jobs.push({ change, once, at: this.services.clock.now(), resolve, reject });
      this.#draining ??= this.#drain();
    });
  }

  /** The current room, with anything overdue settled. */
  read(): Promise<Room | Refusal> {
    return this.run((room) => room);
  }

  /** Resolves when nothing is waiting. */
  async idle(): Promise<void> {
    await this.#draining;
  }

  async #drain(): Promise<void> {
    // Commands that arrive in the same turn of the event loop share the first pass.
    await new Promise((resolve) => setImmediate(resolve));
    while (this.#jobs.length > 0) {
      const jobs = this.#jobs.splice(0);
      try {
        const before = this.room;
        const refusals = await this.#commit(jobs);
        const { room } = this;
        if (room !== before || !room) await this.listener(room, before);
        for (const job of jobs) job.resolve(refusals.get(job) ?? room ?? refuse("no_room"));
      } catch (error) {
        for (const job of jobs) job.reject(error);
      }
    }
    this.#draining = null;
  }

  #commit(jobs: Job[]): Promise<Map<Job, Refusal>> {
    const { kv, clock, committer } = this.services;
    let trusted = this.#stored !== null && this.#stored.room.expiresAt > clock.now();
    return retrying(async () => {
      const fromMemory = trusted;
      trusted = false;
      const stored = fromMemory ? this.#stored : await loadRoom(kv, this.code, clock.now());
      if (!stored) {
        this.#stored = null;
        return new Map();
      }
      const { room, refusals } = this.#apply(stored.room, jobs);
      if (room === stored.room) {
        // Nothing to write, so nothing would reveal that the answers rest on an old state.
        if (fromMemory && !await isCurrent(kv, stored)) return CONFLICT;
        this.#stored = stored;
        return refusals;
      }
      const write = planWrite(stored, room, clock.now());
      const versionstamp = await committer.commit(write);
      if (versionstamp === null) return CONFLICT;
      this.#stored = { room, versionstamp, chunkCounts: write.chunkCounts };
      this.#countPlay(room, stored.room);
      return refusals;
    });
  }

  #apply(start: Room, jobs: Job[]): { room: Room; refusals: Map<Job, Refusal> } {
    const { random, rulesOf, log, clock } = this.services;
    const refusals = new Map<Job, Refusal>();
    const receipts = new Receipts(start);
    let room = start;
    for (const job of jobs) {
      const env: RoomEnv = { now: job.at, random, rulesOf };
      try {
        room = settle(room, env);
        if (job.once !== undefined && receipts.has(job.once)) continue;
        const next = job.change(room, env);
        if (next instanceof Refusal) refusals.set(job, next);
        else {
          room = next;
          if (job.once !== undefined) receipts.add(job.once);
        }
      } catch (error) {
        // A fault in one command must not take down the others in its pass.
        log.error("room_command_failed", error);
        refusals.set(job, refuse("server_error"));
      }
    }
    if (room === start) return { room, refusals };

    const now = clock.now();
    return {
      refusals,
      room: {
        ...room,
        version: start.version + 1,
        ...receipts.keptIn(room),
        expiresAt: room.expiresAt - now < LIFETIME_MS / 2 ? now + LIFETIME_MS : room.expiresAt,
      },
    };
  }
}

import type { GameState } from "@/lib/games/game.ts";
import type { OutsideServices } from "@/lib/outside/outside.ts";
import { type Cancel, every } from "@/lib/platform/clock.ts";
import { hasRemoteKv } from "@/lib/platform/settings.ts";
import { Audience, type Connection } from "./audience.ts";
import type { Company, Playable } from "./dealer.ts";
import {
  DORMANT_GRACE_MS,
  DORMANT_MS,
  DORMANT_POLL_MS,
  POLL_MS,
  SWEEP_MS,
  UNLOAD_MS,
} from "./limits.ts";
import { dueAt } from "./play.ts";
import { Presence } from "./presence.ts";
import { CLOSE } from "./protocol.ts";
import { type QueueServices, RoomQueue } from "./queue.ts";
import { type Change, phaseOf, playerIdsIn, type Room, rulesIn, seatOf } from "./room.ts";
import { setAway } from "./seats.ts";
import { keys } from "./store.ts";
import type { Onlooker, RoomView } from "./view.ts";

export interface RoomServices extends QueueServices, OutsideServices {
  games: ReadonlyMap<string, Playable>;
  viewOf(room: Room, who: Onlooker): RoomView;
}

/** Of a follow-up whose commits fail, before its commands are answered without it. */
const FOLLOW_TRIES = 3;

export function companyOf(room: Room): Company {
  const hostId = room.seats[room.host]?.playerId ?? "";
  const circle = room.circle && { id: room.circle.id, seats: room.seats };
  return { lang: room.lang, hostId, playerIds: () => playerIdsIn(room), circle };
}

/** A room while this process serves it: its queue, its listeners and its timers. */
export class OpenRoom {
  readonly queue: RoomQueue;
  readonly audience: Audience;
  #presence: Presence;
  #usedAt: number;
  #polledAt = 0;
  #cancelDue: Cancel | null = null;
  #stops: Cancel[];
  #closed = false;
  /** A follow-up failed, so the next starts from nothing, as after a restart. */
  #isBehind = false;

  constructor(private services: RoomServices, private code: string, private onClose: () => void) {
    const { clock } = services;
    this.queue = new RoomQueue(services, code, (room, before) => this.#changed(room, before));
    this.audience = new Audience(clock, () => {
      const { room } = this.queue;
      return (who) => JSON.stringify(room && services.viewOf(room, who));
    });
    this.#presence = new Presence(services, code);
    this.#usedAt = clock.now();
    this.#stops = [
      every(clock, SWEEP_MS, () => this.#inBackground(this.#sweep())),
      every(clock, POLL_MS, () => this.#poll()),
    ];
    // A local file's watch tells only of this process's own writes, so there the poll does it all.
    if (hasRemoteKv(services.settings)) this.#inBackground(this.#watch());
  }

  /** Notes that someone asked about the room. Gives the change that brings an away seat back. */
  heardFrom(playerId: string | null, room: Room, quietMs = 0): Change | null {
    this.#usedAt = this.services.clock.now();
    const seat = seatOf(room, playerId);
    if (seat === null) return null;
    this.#presence.heard(seat, quietMs);
    return room.seats[seat]?.away ? (room, env) => setAway(room, [seat], false, env) : null;
  }

  connect(connection: Connection): void {
    if (this.#closed) return connection.close(CLOSE.retry);
    this.audience.add(connection);
  }

  disconnect(connection: Connection): void {
    this.audience.remove(connection);
    if (this.queue.room) this.heardFrom(connection.playerId, this.queue.room);
  }

  /** Stores all that follows from the game on the table. Throws if it cannot. */
  async catchUp(): Promise<void> {
    await this.queue.read();
    const { room } = this.queue;
    if (room && this.#isBehind) await this.#follow(room, null);
    if (this.#isBehind) throw new Error("what follows from a game could not be stored");
  }

  close(code: number): void {
    if (this.#closed) return;
    this.#closed = true;
    this.#cancelDue?.();
    for (const stop of this.#stops) stop();
    this.audience.closeAll(code);
    this.onClose();
  }

  #inBackground(work: Promise<unknown>): void {
    work.catch((error) => this.#closed || this.services.log.error("room_upkeep_failed", error));
  }

  #isDormant(): boolean {
    return this.services.clock.now() - (this.queue.room?.activeAt ?? Infinity) > DORMANT_MS;
  }

  #poll(): void {
    const now = this.services.clock.now();
    if (this.audience.connections.size === 0) return;
    if (this.#isDormant() && now - this.#polledAt < DORMANT_POLL_MS) return;
    this.#polledAt = now;
    this.#inBackground(this.queue.read());
  }

  #changed(room: Room | null, before: Room | null): Promise<void> | void {
    if (!room) return this.close(CLOSE.roomGone);
    if (this.#closed) return this.#follow(room, before);
    const { clock } = this.services;
    if (before && this.#isSameMoment(room, before)) this.audience.pushSoon();
    else this.audience.pushNow();

    const due = dueAt(room, this.services);
    this.#cancelDue?.();
    this.#cancelDue = due === null ? null : this.#wakeAt(due, clock.now());
    return this.#follow(room, before);
  }

  #wakeAt(due: number, now: number): Cancel {
    const { clock } = this.services;
    return clock.after(Math.max(0, due - now), () => {
      // A timer can fire a moment early, when nothing would be overdue yet.
      if (clock.now() < due) this.#cancelDue = this.#wakeAt(due, clock.now());
      else this.#inBackground(this.queue.read());
    });
  }

  /** Whether a change can wait to be shown: the phase is the same, and no host is steering. */
  #isSameMoment(room: Room, before: Room): boolean {
    if (room.game !== before.game || phaseOf(room) !== phaseOf(before)) return false;
    if (!room.play || !before.play) return true;
    const rules = rulesIn(room, this.services);
    return !rules.needsItsHost &&
      rules.deadline(room.play.state) === rules.deadline(before.play.state);
  }

  async #follow(room: Room, before: Room | null): Promise<void> {
    const { play } = room;
    const followed = !this.#isBehind && before?.play?.id === play?.id ? before?.play?.state : null;
    this.#isBehind = false;
    if (!play || play.state === followed) return;
    // Nothing more is stored for a host who deleted their account.
    if (!room.seats[room.host]?.playerId) return;
    for (let tries = 1;; tries++) {
      try {
        return await this.services.games.get(room.game)?.dealer.follow?.(this.services, {
          ...companyOf(room),
          code: room.code,
          playId: play.id,
          state: play.state,
          before: tries === 1 ? followed ?? null : null,
          changeDeck: (change) => {
            if (!this.#closed) this.#inBackground(this.queue.run(deckChange(play.id, change)));
          },
        });
      } catch (error) {
        if (tries < FOLLOW_TRIES) continue;
        this.#isBehind = true;
        return this.services.log.error("game_follow_up_failed", error);
      }
    }
  }

  async #sweep(): Promise<void> {
    const { room } = this.queue;
    const quietMs = this.#isDormant() ? DORMANT_GRACE_MS : 0;
    for (const { playerId } of this.audience.connections) {
      const comeBack = room && this.heardFrom(playerId, room, quietMs);
      if (comeBack) this.#inBackground(this.queue.run(comeBack));
    }
    if (this.#isBehind) await this.catchUp();
    if (this.services.clock.now() - this.#usedAt > UNLOAD_MS) return this.close(CLOSE.retry);
    const silent = room ? await this.#presence.silentSeats(room) : [];
    if (silent.length === 0 || this.#closed) return;
    await this.queue.run((room, env) => setAway(room, silent, true, env));
  }

  async #watch(): Promise<void> {
    const reader = this.services.kv.watch([keys.head(this.code)]).getReader();
    this.#stops.push(() => this.#inBackground(reader.cancel()));
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      await this.queue.idle();
      if (next.value[0].versionstamp !== this.queue.versionstamp) await this.queue.read();
    }
  }
}

function deckChange(playId: string, change: (deck: unknown, state: GameState) => unknown): Change {
  return (room) => {
    if (room.play?.id !== playId) return room;
    const { state } = room.play;
    const deck = change(state.deck, state);
    return deck === state.deck
      ? room
      : { ...room, play: { ...room.play, state: { ...state, deck } } };
  };
}

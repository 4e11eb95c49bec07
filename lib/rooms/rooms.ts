import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import type { OutsideServices } from "@/lib/outside/outside.ts";
import { sum } from "@/lib/platform/list.ts";
import { memoLatest } from "@/lib/platform/memo.ts";
import { Quota } from "@/lib/platform/quota.ts";
import { RateLimit } from "@/lib/platform/rate_limit.ts";
import { hash52 } from "@/lib/text/hash.ts";
import { act, envelopeSchema, settingsSchema } from "./actions.ts";
import type { Connection } from "./audience.ts";
import { type Credentials, knock, opensTo } from "./circle.ts";
import { codeFrom } from "./code.ts";
import { Committer } from "./committer.ts";
import { createRoom, type NewRoom } from "./create.ts";
import type { Playable } from "./dealer.ts";
import { forget } from "./forget.ts";
import { MAX_CONNECTIONS, MAX_OPEN_ROOMS, RATES, SOCKETS } from "./limits.ts";
import { OpenRoom, type RoomServices } from "./open_room.ts";
import { flairsIn, type Overseen } from "./overseer.ts";
import { CLOSE } from "./protocol.ts";
import { renameSeat } from "./rename.ts";
import { type Change, type Guest, type Room, rulesIn, seatOf } from "./room.ts";
import { claimSeat, join, withdrawClaim } from "./seats.ts";
import { dealAndStart } from "./start.ts";
import { roomsNaming } from "./store.ts";
import { type Onlooker, type RoomView, roomViews } from "./view.ts";

export interface Visitor extends Credentials {
  playerId: string | null;
  address: string;
}

export type Member = Visitor & { playerId: string };

type Outcome = Promise<Room | Refusal>;

const CLEARS_THE_TABLE = new Set(["switch", "end_night"]);

/** Everything that can be asked of rooms. Each answer comes after its commit. */
export class Rooms {
  /** By address. A socket counts until it is gone, even after its room has let go of it. */
  readonly sockets = new Quota(SOCKETS);
  #services: RoomServices;
  #open = new Map<string, OpenRoom>();
  #limits: Record<keyof typeof RATES, RateLimit>;

  constructor(services: OutsideServices & Overseen, games: ReadonlyMap<string, Playable>) {
    const { kv, clock, site } = services;
    const views = memoLatest(
      (room: Room) => room.seats,
      (room) => roomViews(room, rulesIn(room, this.#services)),
    );
    this.#services = {
      ...services,
      games,
      committer: new Committer(kv),
      rulesOf: (game) => games.get(game)?.rules,
      viewOf: (room, who) => views(room)(who, clock.now(), flairsIn(site.flairs)(room)),
    };
    this.#limits = {
      guesses: new RateLimit(clock, RATES.guesses),
      rooms: new RateLimit(clock, RATES.rooms),
      joinsByAddress: new RateLimit(clock, RATES.joinsByAddress),
      joinsByDevice: new RateLimit(clock, RATES.joinsByDevice),
      actionsBySeat: new RateLimit(clock, RATES.actionsBySeat),
    };
  }

  view(room: Room, who: Onlooker): RoomView {
    return this.#services.viewOf(room, who);
  }

  async create(host: Member, wanted: NewRoom): Outcome {
    if (!this.#limits.rooms.take(host.address)) return refuse("too_fast");
    if (this.#open.size >= MAX_OPEN_ROOMS) return refuse("server_busy");
    if (await this.#isClosed(wanted.game)) return refuse("game_closed");
    return await createRoom(this.#services, host.playerId, wanted);
  }

  /** Reads a room by a typed code, without counting as a sign of life. */
  async find(typedCode: string, visitor: Visitor): Outcome {
    const { playerId, address, circle } = visitor;
    const code = codeFrom(typedCode);
    const isFull = this.#open.size >= MAX_OPEN_ROOMS;
    if (isFull && !this.#open.has(code ?? "")) return refuse("server_busy");
    const read = code === null ? refuse("no_room") : await this.#opened(code).queue.read();
    const room = read instanceof Refusal || opensTo(read, visitor) ? read : refuse("no_room");
    // A circle's member was given the code, and is not guessing.
    if (circle !== undefined) return room;
    const { guesses } = this.#limits;
    if (room instanceof Refusal) return guesses.take(address) ? room : refuse("too_many_guesses");
    // Past the limit a right guess must look like a wrong one, or the limit would stop nothing.
    const known = seatOf(room, playerId) !== null || guesses.allows(address);
    return known ? room : refuse("too_many_guesses");
  }

  /** Reads a room for someone who is looking at it, and who will be back within `quietMs`. */
  async visit(typedCode: string, visitor: Visitor, quietMs?: (room: Room) => number): Outcome {
    const room = await this.find(typedCode, visitor);
    if (room instanceof Refusal) return room;
    const open = this.#opened(room.code);
    const comeBack = open.heardFrom(visitor.playerId, room, quietMs?.(room));
    return comeBack ? open.queue.run(comeBack) : room;
  }

  /** Takes a seat or, with `takeover`, asks the host for the seat of that name. */
  async join(typedCode: string, member: Member, name: string, takeover = false): Outcome {
    const { playerId, address } = member;
    const room = await this.visit(typedCode, member);
    if (room instanceof Refusal || seatOf(room, playerId) !== null) return room;
    const { joinsByAddress, joinsByDevice } = this.#limits;
    const device = `${room.code} ${playerId}`;
    if (!joinsByDevice.allows(device) || !joinsByAddress.take(address)) {
      return refuse("too_many_joins");
    }
    const open = this.#opened(room.code);
    const joined = await open.queue.run((room, env) =>
      takeover ? claimSeat(room, playerId, name) : join(room, playerId, name, env)
    );
    if (joined instanceof Refusal) return joined;
    joinsByDevice.take(device);
    open.heardFrom(playerId, joined);
    return joined;
  }

  /** Takes back a request for a seat, in a room that was found. */
  withdrawClaim(code: string, playerId: string): Outcome {
    return this.#opened(code).queue.run((room) => withdrawClaim(room, playerId));
  }

  /** Asks for a seat in a circle's room that was found. */
  knock(code: string, guest: Guest): Outcome {
    if (!this.#limits.actionsBySeat.take(guest.playerId)) {
      return Promise.resolve(refuse("too_fast"));
    }
    return this.#opened(code).queue.run((room) => knock(room, guest));
  }

  /** Applies `{ id, type, … }` from a seat of a room that was found. A repeated id counts once. */
  async act(code: string, playerId: string, body: unknown): Outcome {
    const { data: envelope } = envelopeSchema.safeParse(body);
    if (!envelope) return refuse("bad_action");
    if (!this.#limits.actionsBySeat.take(playerId)) return refuse("too_fast");
    const once = hash52(`${playerId} ${envelope.id}`);
    if (envelope.type === "switch" && await this.#isClosed(envelope.game)) {
      return refuse("game_closed");
    }
    // Once a game is off the table, nothing could pay what it still owes.
    if (CLEARS_THE_TABLE.has(envelope.type)) await this.#opened(code).catchUp();
    const { queue } = this.#opened(code);
    if (envelope.type !== "start") {
      return queue.run((room, env) => {
        const seat = seatOf(room, playerId);
        return seat === null ? refuse("no_seat") : act(room, seat, envelope, env);
      }, once);
    }
    const { data: choices } = settingsSchema.default({}).safeParse(envelope.settings);
    const room = choices ? await queue.read() : refuse("bad_settings");
    if (room instanceof Refusal) return room;
    if (!room.play && await this.#isClosed(room.game)) return refuse("game_closed");
    const start = await dealAndStart(this.#services, room, playerId, choices ?? {});
    return this.#opened(code).queue.run(start, once);
  }

  /** Takes a deleted player out of every room. */
  forget(playerId: string): Promise<void> {
    return this.#changeRoomsOf(playerId, (room, env) => forget(room, playerId, env));
  }

  /** Replaces a player's name in every room that shows it. */
  rename(playerId: string, from: string, to: string): Promise<void> {
    return this.#changeRoomsOf(playerId, (room) => renameSeat(room, playerId, from, to));
  }

  /** How many rooms this process holds, and how many sockets are on them. */
  load(): { rooms: number; sockets: number } {
    const sockets = [...this.#open.values()].map(({ audience }) => audience.connections.size);
    return { rooms: this.#open.size, sockets: sum(sockets) };
  }

  hasPlaceForConnection(code: string): boolean {
    return this.#opened(code).audience.connections.size < MAX_CONNECTIONS;
  }

  /** Sends the current view, then each new one. Gives the function that ends that. */
  connect(code: string, connection: Connection): () => void {
    const open = this.#opened(code);
    open.connect(connection);
    return () => open.disconnect(connection);
  }

  /** Finishes what is queued, stops every timer, and sends phones off to reconnect. */
  async close(): Promise<void> {
    const open = [...this.#open.values()];
    for (const room of open) room.close(CLOSE.retry);
    await Promise.all(open.map(({ queue }) => queue.idle()));
  }

  async #changeRoomsOf(playerId: string, change: Change): Promise<void> {
    for (const code of await roomsNaming(this.#services.kv, playerId)) {
      await this.#opened(code).queue.run(change);
    }
  }

  async #isClosed(game: unknown): Promise<boolean> {
    const { site } = this.#services;
    await site.refresh();
    return typeof game === "string" && site.isHidden(game);
  }

  #opened(code: string): OpenRoom {
    let open = this.#open.get(code);
    if (!open) {
      open = new OpenRoom(this.#services, code, () => this.#open.delete(code));
      this.#open.set(code, open);
    }
    return open;
  }
}

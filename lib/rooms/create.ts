import type { Lang } from "@/lib/i18n/lang.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { CONFLICT, retrying } from "@/lib/platform/kv.ts";
import { configure } from "./actions.ts";
import { newCode } from "./code.ts";
import { LIFETIME_MS } from "./limits.ts";
import type { QueueServices } from "./queue.ts";
import type { Guest, Room, RoomEnv } from "./room.ts";
import { acceptName } from "./seats.ts";
import { planWrite } from "./store.ts";

export interface NewRoom {
  game: string;
  /** The host's name. */
  name: string;
  lang: Lang;
  settings?: Record<string, unknown>;
  circle?: { id: string; screenKey: string; host: Pick<Guest, "art" | "needs"> };
}

/** A room in its lobby, with the host in seat 0. */
export function newRoom(hostId: string, wanted: NewRoom, env: RoomEnv): Room | Refusal {
  const { circle } = wanted;
  const rules = env.rulesOf(wanted.game);
  if (!rules || !!rules.isForCircles !== !!circle) return refuse("no_game");
  const name = acceptName(wanted.name, !circle);
  if (name instanceof Refusal) return name;
  const room: Room = {
    code: newCode(env.random),
    version: 1,
    lang: wanted.lang,
    activeAt: env.now,
    expiresAt: env.now + LIFETIME_MS,
    seats: [{ name, playerId: hostId, ...circle?.host }],
    claims: [],
    ...circle && { circle: { id: circle.id, screenKey: circle.screenKey, knocks: [] } },
    host: 0,
    standIn: null,
    locked: false,
    filtersNames: true,
    game: wanted.game,
    settings: {},
    play: null,
    gamesPlayed: 0,
    nightEnded: false,
    done: [],
  };
  return configure(room, wanted.settings ?? {}, env);
}

/** Stores a new room under a code that is free. */
export function createRoom(
  services: QueueServices,
  hostId: string,
  wanted: NewRoom,
): Promise<Room | Refusal> {
  const { clock, random, rulesOf, committer } = services;
  return retrying(async () => {
    const now = clock.now();
    const room = newRoom(hostId, wanted, { now, random, rulesOf });
    if (room instanceof Refusal) return room;
    return await committer.commit(planWrite(null, room, now)) === null ? CONFLICT : room;
  });
}

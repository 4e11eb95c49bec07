// A family has at most one open room, which its members find with no code.
import { Refusal } from "@/lib/i18n/refusal.ts";
import { keys } from "@/lib/kids/store.ts";
import type { Basics } from "@/lib/platform/basics.ts";
import { HOUR } from "@/lib/platform/clock.ts";
import { newCode } from "@/lib/rooms/code.ts";
import type { Guest, Room } from "@/lib/rooms/room.ts";
import type { Rooms } from "@/lib/rooms/rooms.ts";
import { CONTEST_GAME } from "./dealer.ts";

const OPEN_MS = 6 * HOUR;

type Hosting = Pick<Basics, "kv" | "clock" | "random"> & { rooms: Rooms };

interface Pointer {
  code: string;
  closesAt: number;
}

/** The family's open room. The caller has made sure that whoever asks is of that family. */
export async function familyRoom(
  { kv, clock, rooms }: Hosting,
  family: string,
): Promise<Room | null> {
  const { value } = await kv.get<Pointer>(keys.familyRoom(family));
  if (!value || value.closesAt <= clock.now()) return null;
  const room = await rooms.find(value.code, { playerId: null, address: "", circle: family });
  return room instanceof Refusal || room.nightEnded ? null : room;
}

/** Opens a room for the parent's family, unless one is open. */
export async function openFamilyRoom(
  services: Hosting,
  { playerId, name, art, needs }: Guest,
  address: string,
): Promise<Room | Refusal> {
  const { kv, clock, random, rooms } = services;
  const open = await familyRoom(services, playerId);
  if (open) return open;
  // Letters alone, since it may have to be typed with a TV's remote.
  const circle = {
    id: playerId,
    screenKey: newCode(random) + newCode(random),
    host: { art, needs },
  };
  const wanted = { game: CONTEST_GAME, name, lang: needs.lang, circle };
  const room = await rooms.create({ playerId, address }, wanted);
  if (room instanceof Refusal) return room;
  const pointer: Pointer = { code: room.code, closesAt: clock.now() + OPEN_MS };
  await kv.set(keys.familyRoom(playerId), pointer, { expireIn: OPEN_MS });
  return room;
}

/** What a TV's address ends with: the room's code, then its key. */
export function screenLinkOf({ code, circle }: Room): string {
  return code + circle?.screenKey;
}

/** The room that a TV's link shows, for as long as it is its family's open one. */
export async function roomOnScreen(
  services: Hosting,
  link: string,
  address: string,
): Promise<Room | null> {
  const [code, screenKey] = [link.slice(0, 4), link.slice(4).toUpperCase()];
  const room = await services.rooms.visit(code, { playerId: null, address, screenKey });
  if (room instanceof Refusal || !room.circle) return null;
  return (await familyRoom(services, room.circle.id))?.code === room.code ? room : null;
}

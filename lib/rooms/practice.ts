import { Refusal } from "@/lib/i18n/refusal.ts";
import { range } from "@/lib/platform/list.ts";
import type { NewRoom } from "./create.ts";
import type { Room } from "./room.ts";
import type { Member, Rooms } from "./rooms.ts";

const BOTS = 3;

/** Opens a room, seats bots in it and starts its game, so that one person can try it at once. */
export async function startWithBots(
  rooms: Rooms,
  host: Member,
  wanted: NewRoom,
): Promise<Room | Refusal> {
  let room = await rooms.create(host, wanted);
  for (const [id, type] of [...range(BOTS).map(() => "add_bot"), "start"].entries()) {
    if (room instanceof Refusal) break;
    room = await rooms.act(room.code, host.playerId, { id: `opening ${id}`, type });
  }
  return room;
}

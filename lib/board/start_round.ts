import { checkLineUp } from "@/lib/games/board/line_up.ts";
import type { BoardSettings } from "@/lib/games/board/settings.ts";
import type { Lang } from "@/lib/i18n/lang.ts";
import { Refusal } from "@/lib/i18n/refusal.ts";
import { newSecret } from "@/lib/platform/secret.ts";
import type { Room } from "@/lib/rooms/room.ts";
import type { Member, Rooms } from "@/lib/rooms/rooms.ts";

export interface RoundOrder {
  settings: BoardSettings;
  hostName: string;
  lang: Lang;
  /** The host's room, to play it there. Without one, a room is opened for it. */
  code: string | null;
}

async function boardLobby(
  rooms: Rooms,
  host: Member,
  { code, hostName, lang }: RoundOrder,
): Promise<Room | Refusal> {
  if (code === null) return rooms.create(host, { game: "board", name: hostName, lang });
  const room = await rooms.visit(code, host);
  if (room instanceof Refusal) return room;
  return rooms.act(room.code, host.playerId, { id: newSecret(), type: "switch", game: "board" });
}

export async function startRound(
  rooms: Rooms,
  host: Member,
  order: RoundOrder,
): Promise<Room | Refusal> {
  const { settings } = order;
  const room = checkLineUp(settings) ?? await boardLobby(rooms, host, order);
  if (room instanceof Refusal) return room;
  return rooms.act(room.code, host.playerId, { id: newSecret(), type: "start", settings });
}

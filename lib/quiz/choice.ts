// The host's choice of categories, made on a page apart from the lobby.
import { settingsSchema } from "@/lib/games/quiz/input.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { newSecret } from "@/lib/platform/secret.ts";
import { CHOOSING_MS } from "@/lib/rooms/limits.ts";
import { controller, type Room, seatOf } from "@/lib/rooms/room.ts";
import type { Member, Rooms } from "@/lib/rooms/rooms.ts";

async function hostsLobby(rooms: Rooms, host: Member, code: string): Promise<Room | Refusal> {
  const room = await rooms.visit(code, host, () => CHOOSING_MS);
  if (room instanceof Refusal) return room;
  if (seatOf(room, host.playerId) !== controller(room)) return refuse("not_host");
  return room.game === "quiz" && !room.play ? room : refuse("wrong_phase");
}

export async function chosenIn(
  rooms: Rooms,
  host: Member,
  code: string,
): Promise<string[] | Refusal> {
  const room = await hostsLobby(rooms, host, code);
  return room instanceof Refusal ? room : settingsSchema.parse(room.settings).categories;
}

export async function chooseCategories(
  rooms: Rooms,
  host: Member,
  code: string,
  categories: string[],
): Promise<Room | Refusal> {
  const room = await hostsLobby(rooms, host, code);
  if (room instanceof Refusal) return room;
  const action = { id: newSecret(), type: "configure", settings: { categories } };
  return await rooms.act(room.code, host.playerId, action);
}

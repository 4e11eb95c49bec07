import { z } from "zod";
import { sideOf } from "@/lib/duels/duel.ts";
import { loadMatch } from "@/lib/duels/store.ts";
import { refuse } from "@/lib/i18n/refusal.ts";
import { leaderboard } from "@/lib/ranking/leaderboard.ts";
import type { Named, Sighting } from "@/lib/reports/names.ts";
import { seatOf } from "@/lib/rooms/room.ts";
import type { Ctx } from "./define.ts";
import { orRefuse, Refused } from "./problems.ts";

export interface Seen {
  seenIn: Sighting;
  names: Named[];
  /** The page that showed them. */
  back: string;
}

const word = z.string().regex(/^[\w:-]{1,40}$/);
const placeSchema = z.union([
  z.object({ room: word }),
  z.object({ duel: word }),
  z.object({ table: word }),
]);

async function allSeen({ url, state: { services, playerId, address } }: Ctx): Promise<Seen> {
  const { data: place } = placeSchema.safeParse(Object.fromEntries(url.searchParams));
  if (!place) throw new Refused(refuse("not_found"));
  if ("table" in place) {
    const { top } = await leaderboard(services.kv, place.table, playerId);
    const names = top.map(({ player, name }) => ({ player, name }));
    return { seenIn: "rankings", names, back: "/leaderboards" };
  }
  if ("duel" in place) {
    const duel = (await loadMatch(services.kv, place.duel))?.duel;
    if (!duel || sideOf(duel, playerId) === null) throw new Refused(refuse("no_duel"));
    const names = duel.seats.map(({ player, name }) => ({ player: player ?? "", name }));
    return { seenIn: "duel", names, back: `/duels/${duel.id}` };
  }
  const room = orRefuse(await services.rooms.find(place.room, { playerId, address }));
  if (seatOf(room, playerId) === null) throw new Refused(refuse("no_seat"));
  const names = room.seats.map(({ playerId: player, name }) => ({ player, name }));
  return { seenIn: "room", names, back: `/r/${room.code}` };
}

/** The other people's names in the room, the duel or the table that the address points to. */
export async function namesSeen(ctx: Ctx): Promise<Seen> {
  const seen = await allSeen(ctx);
  const isAnother = ({ player, name }: Named): boolean =>
    player !== "" && name !== "" && player !== ctx.state.playerId;
  return { ...seen, names: seen.names.filter(isAnother) };
}

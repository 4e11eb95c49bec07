import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { newSecret } from "@/lib/platform/secret.ts";
import { configure } from "./actions.ts";
import { companyOf, type RoomServices } from "./open_room.ts";
import { lineUp, startPlay } from "./play.ts";
import { type Change, controller, type Room, rulesIn, seatOf } from "./room.ts";

/**
 * Deals for the room's game, which needs I/O and so cannot wait in the queue. Gives the change
 * that starts it; that change checks again, in case the room has moved on meanwhile.
 */
export async function dealAndStart(
  services: RoomServices,
  seen: Room,
  playerId: string,
  choices: Record<string, unknown>,
): Promise<Change> {
  const ready: Change = (room, env) => {
    if (seatOf(room, playerId) !== controller(room)) return refuse("not_host");
    if (room.game !== seen.game) return refuse("too_late");
    // Such a game has no stand-in, so one who starts it would be left without the controls.
    const hosted = rulesIn(room, env).needsItsHost
      ? { ...room, host: controller(room), standIn: null }
      : room;
    return configure(hosted, choices, env);
  };
  const room = ready(seen, { ...services, now: services.clock.now() });
  if (room instanceof Refusal) return () => room;
  const chosen = lineUp(room, services);
  if (chosen instanceof Refusal) return () => chosen;

  const { settings } = room;
  const order = { ...companyOf(room), settings, playerCount: chosen.length };
  const deck = await services.games.get(room.game)?.dealer.deal(services, order);
  if (deck instanceof Refusal) return () => deck;
  return (current, env) => {
    const next = ready(current, env);
    if (next instanceof Refusal) return next;
    return startPlay({ ...next, settings, activeAt: env.now }, newSecret(9), deck, env);
  };
}

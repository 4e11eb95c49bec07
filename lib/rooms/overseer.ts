// What the site's owner decides about rooms, and learns from them.
import type { Basics } from "@/lib/platform/basics.ts";
import { memoByObject, memoLatest } from "@/lib/platform/memo.ts";
import { countToday } from "@/lib/site/counts.ts";
import { withHall } from "@/lib/site/games.ts";
import type { Site } from "@/lib/site/site.ts";
import type { Flair, Flairs } from "@/lib/site/tags.ts";
import { isRunning, type Room, seatOf } from "./room.ts";

/** A view lists this many at most, so that its size does not grow with the room. */
const FLAIRS_SHOWN = 30;

export interface Overseen extends Basics {
  site: Site;
}

/** No two seats share a name, so a screen can find a seat's flair by it. */
export type NamedFlair = Flair & { name: string };

export const flairsIn = memoByObject((flairs: Flairs) =>
  memoLatest((room: Room) => room.seats, (room): NamedFlair[] | undefined => {
    const named = [...flairs].flatMap(([player, flair]) => {
      const seat = room.seats[seatOf(room, player) ?? -1];
      return seat ? [{ ...flair, name: seat.name }] : [];
    });
    return named.length > 0 ? named.slice(0, FLAIRS_SHOWN) : undefined;
  })
);

/** Counts the starts and ends among one room's commits. An end that is undone counts once. */
export function playCounter(services: Overseen): (room: Room, before: Room) => void {
  let lastEnded = "";
  return (room, before) => {
    const { play } = room;
    if (!play) return;
    const [game] = withHall(room.game);
    const isNew = play.id !== before.play?.id;
    const { recorder } = services.site;
    if (isNew) recorder.count(countToday(services, `started:${game}`));
    if (isRunning(room) || !(isNew || isRunning(before)) || play.id === lastEnded) return;
    lastEnded = play.id;
    recorder.count(countToday(services, `finished:${game}`));
  };
}

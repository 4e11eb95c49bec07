import type { Player } from "./game.ts";

/** A player as screens name them. */
export interface Person {
  player: number;
  name: string;
  bot?: boolean;
}

export interface Called extends Person {
  done: boolean;
  away?: boolean;
}

export function personAt(players: readonly Player[], player: number): Person {
  return { player, name: players[player]?.name ?? "", bot: players[player]?.bot };
}

/** Everyone who has not left, and whether they have acted, but never how. */
export function rollCall(
  players: readonly Player[],
  hasActed: (player: number) => boolean,
): Called[] {
  return players.flatMap(({ name, bot, away, gone }, player) =>
    gone ? [] : [{ player, name, bot, away, done: hasActed(player) }]
  );
}

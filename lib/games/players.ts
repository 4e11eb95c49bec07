import type { Player } from "./game.ts";

export function isPresent(player: Player | undefined): boolean {
  return player !== undefined && !player.away && !player.gone;
}

/** The indexes of those who have not left. */
export function stillIn(players: readonly Player[]): number[] {
  return players.flatMap((player, index) => player.gone ? [] : [index]);
}

/** Whether a phase need wait no longer. With nobody present, it runs to its deadline. */
export function allHaveActed(
  players: readonly Player[],
  hasActed: (player: number) => boolean,
): boolean {
  return players.some(isPresent) &&
    players.every((player, index) => !isPresent(player) || hasActed(index));
}

export const keys = {
  /** Under this, oldest first: `[…, at, question]` for each `LoggedAnswer`. */
  log: (player: string): Deno.KvKey => ["answer_log", player],
  /** The `Timing`s since the player was last looked at. */
  recent: (player: string): Deno.KvKey => ["fair_play_recent", player],
  /** A `Case`. Most players have none. */
  case: (player: string): Deno.KvKey => ["fair_play_case", player],
  /** Under this, by player: the cases that wait for a moderator, and since when. */
  queue: (): Deno.KvKey => ["fair_play_queue"],
};

export function ownedBy(player: string): Deno.KvKey[] {
  return [keys.log(player), keys.recent(player), keys.case(player), [...keys.queue(), player]];
}

export const nameKeys = {
  all: (): Deno.KvKey => ["name_report"],
  /** Under this, for each reported name of the player: a `NameReport`. */
  about: (player: string): Deno.KvKey => [...nameKeys.all(), player],
  /** Under this: a mark for each name that the player has reported. */
  sentBy: (player: string): Deno.KvKey => ["name_report_sent", player],
};

export function ownedBy(player: string): Deno.KvKey[] {
  return [nameKeys.about(player), nameKeys.sentBy(player)];
}

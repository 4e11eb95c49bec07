export const keys = {
  /** Under it, by id: a `Ticket` for each download. */
  tickets: (player: string): Deno.KvKey => ["offline_ticket", player],
};

export function ownedBy(player: string): Deno.KvKey[] {
  return [keys.tickets(player)];
}

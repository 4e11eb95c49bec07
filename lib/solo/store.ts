export const keys = {
  attempts: (player: string): Deno.KvKey => ["attempt", player],
  /** The latest `Attempt` in a slot, such as one stage. */
  attempt: (player: string, slot: string): Deno.KvKey => ["attempt", player, slot],
  /** What a mode keeps between attempts. */
  progress: (player: string, mode: string): Deno.KvKey => ["solo_progress", player, mode],
};

export function ownedBy(player: string): Deno.KvKey[] {
  return [keys.attempts(player), ["solo_progress", player]];
}

export const keys = {
  /** Under this, by player: a `Ban`, which expires with it. */
  bans: (): Deno.KvKey => ["ban"],
  ban: (player: string): Deno.KvKey => [...keys.bans(), player],
  /** Written with every ban, so that one read tells a process whether its copy is still good. */
  changed: (): Deno.KvKey => ["bans_changed"],
};

export interface Ban {
  since: number;
  until: number;
  /** The player reads it. */
  reason: string;
  /** One for each ban. */
  appeal: { text: string; state: "open" | "rejected" } | null;
}

export function ownedBy(player: string): Deno.KvKey[] {
  return [keys.ban(player)];
}

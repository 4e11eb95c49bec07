export const keys = {
  /** Under it, by game: this player's copy. */
  progress: (player: string): Deno.KvKey => ["mind_progress", player],
  code: (player: string): Deno.KvKey => ["mind_code", player],
  holder: (code: string): Deno.KvKey => ["mind_code_holder", code],
  /** All whom codes have joined to this player, the player too. Each of them has the same list. */
  circle: (player: string): Deno.KvKey => ["mind_circle", player],
};

export function secretsOf(player: string): Deno.KvKey[] {
  return [keys.code(player), keys.circle(player)];
}

export function ownedBy(player: string): Deno.KvKey[] {
  return [keys.progress(player), ...secretsOf(player)];
}

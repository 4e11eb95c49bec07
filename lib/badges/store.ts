export const keys = {
  /** Under this: `[…, badge, season]`, holding when it was first earned. */
  badges: (player: string): Deno.KvKey => ["badge", player],
};

export function ownedBy(player: string): Deno.KvKey[] {
  return [keys.badges(player)];
}

export const keys = {
  /** Under this, by player: a `Role`. */
  roles: (): Deno.KvKey => ["staff_role"],
  role: (player: string): Deno.KvKey => [...keys.roles(), player],
  firstOwner: (): Deno.KvKey => ["first_owner"],
};

export function ownedBy(player: string): Deno.KvKey[] {
  return [keys.role(player)];
}

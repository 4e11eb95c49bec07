export const keys = {
  /** Under this, by player: a `Role`. */
  roles: (): Deno.KvKey => ["staff_role"],
  role: (player: string): Deno.KvKey => [...keys.roles(), player],
  /** Under this, by id: an `Invitation`. */
  invitations: (): Deno.KvKey => ["staff_invitation"],
  invitation: (id: string): Deno.KvKey => [...keys.invitations(), id],
  firstOwner: (): Deno.KvKey => ["first_owner"],
};

export function ownedBy(player: string): Deno.KvKey[] {
  return [keys.role(player)];
}

import { refuse } from "@/lib/i18n/refusal.ts";
import { can, type Permission, type Role, roleOf } from "@/lib/staff/roles.ts";
import type { Ctx } from "./define.ts";
import { Refused } from "./problems.ts";

/** The visitor's role. Ends the request unless that role has the permission. */
export async function requirePermission({ state }: Ctx, permission: Permission): Promise<Role> {
  const role = await roleOf(state.services.kv, state.playerId);
  if (role === null || !can(role, permission)) throw new Refused(refuse("not_allowed"));
  return role;
}

import { keys } from "./store.ts";

export const ROLES = [
  "owner",
  "super_admin",
  "content_editor",
  "content_reviewer",
  "stage_manager",
  "player_support",
  "analyst",
] as const;
export type Role = typeof ROLES[number];

const ADMINS = ["owner", "super_admin"] as const;

/** Who may do what. Every staff page and action names one row. */
const PERMISSIONS = {
  enter_admin: ROLES,
  view_dashboard: [...ADMINS, "analyst"],
  read_content: [...ADMINS, "content_editor", "content_reviewer"],
  edit_content: [...ADMINS, "content_editor"],
  review_content: [...ADMINS, "content_reviewer"],
  manage_media: [...ADMINS, "content_editor"],
  remove_imports: ADMINS,
  manage_games: [...ADMINS, "stage_manager"],
  manage_stages: [...ADMINS, "stage_manager"],
  support_players: [...ADMINS, "player_support"],
  review_fair_play: [...ADMINS, "player_support"],
  manage_staff: ADMINS,
  view_audit: ADMINS,
  manage_site: ["owner"],
} as const satisfies Record<string, readonly Role[]>;
export type Permission = keyof typeof PERMISSIONS;
export const PERMISSION_NAMES = Object.keys(PERMISSIONS) as Permission[];

export function can(role: Role | null, permission: Permission): boolean {
  return PERMISSIONS[permission].some((allowed) => allowed === role);
}

function rankOf(role: Role | null): number {
  return role === "owner" ? 3 : role === "super_admin" ? 2 : role ? 1 : 0;
}

export function outranks(role: Role | null, other: Role | null): boolean {
  return rankOf(role) > rankOf(other);
}

/** Whether one role may give another, or take it away. */
export function mayGrant(own: Role | null, role: Role): boolean {
  return can(own, "manage_staff") && !outranks(role, own);
}

/** `null` for anyone who is not on the staff. */
export async function roleOf(kv: Deno.Kv, player: string): Promise<Role | null> {
  return (await kv.get<Role>(keys.role(player))).value;
}

/** Adds the loss of a player's role to a commit. `false` for the last owner, who must stay. */
export async function dropRole(
  kv: Deno.Kv,
  commit: Deno.AtomicOperation,
  player: string,
): Promise<boolean> {
  const own = await kv.get<Role>(keys.role(player));
  commit.check(own).delete(own.key);
  if (own.value !== "owner") return true;
  const staff = await Array.fromAsync(kv.list<Role>({ prefix: keys.roles() }));
  const other = staff.find(({ key, value }) => value === "owner" && key.at(-1) !== player);
  // Checking the other owner stops two from leaving at the same moment.
  if (other) commit.check(other);
  return other !== undefined;
}

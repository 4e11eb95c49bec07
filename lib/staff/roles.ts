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
  edit_content: [...ADMINS, "content_editor"],
  review_content: [...ADMINS, "content_reviewer"],
  manage_media: [...ADMINS, "content_editor"],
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

/** `null` for anyone who is not on the staff. */
export async function roleOf(kv: Deno.Kv, player: string): Promise<Role | null> {
  return (await kv.get<Role>(keys.role(player))).value;
}

import { audit } from "@/lib/audit/audit.ts";
import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import type { Basics } from "@/lib/platform/basics.ts";
import { CONFLICT, retrying } from "@/lib/platform/kv.ts";
import { invitationsBy } from "./invitations.ts";
import { dropRole, mayGrant, type Role, ROLES } from "./roles.ts";
import { keys } from "./store.ts";

export interface StaffMember {
  player: string;
  role: Role;
}

/** In the order of the roles. */
export async function staffList(kv: Deno.Kv): Promise<StaffMember[]> {
  const staff = await Array.fromAsync(
    kv.list<Role>({ prefix: keys.roles() }),
    ({ key, value }) => ({ player: String(key.at(-1)), role: value }),
  );
  return staff.sort((a, b) => ROLES.indexOf(a.role) - ROLES.indexOf(b.role));
}

/** Changes the role of someone on the staff, or with `null` removes them. */
export function changeRole(
  { kv, clock }: Basics,
  actor: string,
  player: string,
  role: Role | null,
): Promise<Refusal | null> {
  return retrying(async () => {
    const [own, theirs] = await kv.getMany<[Role, Role]>([keys.role(actor), keys.role(player)]);
    const before = theirs.value;
    if (!before) return refuse("not_staff");
    if (!mayGrant(own.value, before) || !mayGrant(own.value, role ?? before)) {
      return refuse("role_above_yours");
    }
    if (role === before) return null;
    const commit = kv.atomic().check(own, theirs);
    if (!await dropRole(kv, commit, player)) return refuse("owner_needed");
    if (role) commit.set(theirs.key, role);
    for (const { key, value } of await invitationsBy(kv, player)) {
      if (!mayGrant(role, value.role)) commit.delete(key);
    }
    audit(commit, {
      actor,
      act: role ? "role_changed" : "role_removed",
      target: player,
      before: { role: before },
      after: { role },
      result: "done",
    }, clock.now());
    return (await commit.commit()).ok ? null : CONFLICT;
  });
}

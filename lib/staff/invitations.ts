import { audit } from "@/lib/audit/audit.ts";
import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import type { Basics } from "@/lib/platform/basics.ts";
import { DAY } from "@/lib/platform/clock.ts";
import { CONFLICT, retrying } from "@/lib/platform/kv.ts";
import { fingerprint, newSecret } from "@/lib/platform/secret.ts";
import { shortText } from "@/lib/text/name.ts";
import { mayGrant, type Role } from "./roles.ts";
import { keys } from "./store.ts";

export const INVITATION_DAYS = 7;
export const MOST_INVITATIONS = 50;
export const MAX_NOTE_LENGTH = 60;

export interface Invitation {
  /** The fingerprint of the link's key, which is never stored. */
  id: string;
  role: Role;
  maker: string;
  /** Whom it is meant for. Only the staff see it. */
  note: string;
  expiresAt: number;
}

export function invitationPath(key: string): string {
  return `/account/invitation?${new URLSearchParams({ key })}`;
}

function storedInvitations(kv: Deno.Kv): Promise<Deno.KvEntry<Invitation>[]> {
  return Array.fromAsync(kv.list<Invitation>({ prefix: keys.invitations() }));
}

export async function invitationsBy(
  kv: Deno.Kv,
  maker: string,
): Promise<Deno.KvEntry<Invitation>[]> {
  return (await storedInvitations(kv)).filter(({ value }) => value.maker === maker);
}

/** Newest first. */
export async function openInvitations({ kv, clock }: Basics): Promise<Invitation[]> {
  return (await storedInvitations(kv)).map(({ value }) => value)
    .filter(({ expiresAt }) => expiresAt > clock.now())
    .sort((a, b) => b.expiresAt - a.expiresAt);
}

/** Gives the link's key, to be shown once. */
export function invite(
  services: Basics,
  maker: string,
  role: Role,
  typedNote: string,
): Promise<string | Refusal> {
  const { kv, clock } = services;
  return retrying<string | Refusal>(async () => {
    const note = typedNote.trim() && shortText(typedNote, MAX_NOTE_LENGTH);
    if (note === null) return refuse("bad_text", { max: MAX_NOTE_LENGTH });
    const own = await kv.get<Role>(keys.role(maker));
    if (!mayGrant(own.value, role)) return refuse("role_above_yours");
    if ((await openInvitations(services)).length >= MOST_INVITATIONS) {
      return refuse("too_many_invitations", { max: MOST_INVITATIONS });
    }
    const key = newSecret();
    const expireIn = INVITATION_DAYS * DAY;
    const [id, expiresAt] = [fingerprint(key), clock.now() + expireIn];
    const invitation: Invitation = { id, role, maker, note, expiresAt };
    const commit = kv.atomic().check(own).set(keys.invitation(id), invitation, { expireIn });
    const act = { actor: maker, act: "staff_invited", target: id, result: "done" };
    audit(commit, { ...act, after: { role, until: expiresAt } }, clock.now());
    return (await commit.commit()).ok ? key : CONFLICT;
  });
}

export function revoke({ kv, clock }: Basics, actor: string, id: string): Promise<Refusal | null> {
  return retrying(async () => {
    const [own, stored] = await kv.getMany<[Role, Invitation]>([
      keys.role(actor),
      keys.invitation(id),
    ]);
    if (!stored.value) return refuse("staff_link_spent");
    const { role } = stored.value;
    if (!mayGrant(own.value, role)) return refuse("role_above_yours");
    const commit = kv.atomic().check(own, stored).delete(stored.key);
    const act = { actor, act: "invitation_revoked", target: id, result: "done" };
    audit(commit, { ...act, before: { role } }, clock.now());
    return (await commit.commit()).ok ? null : CONFLICT;
  });
}

/** The invitation behind a key, while it lasts and its maker could still make it. */
export async function liveInvitation(
  { kv, clock }: Basics,
  key: string,
): Promise<Invitation & { checks: Deno.AtomicCheck[] } | null> {
  const stored = await kv.get<Invitation>(keys.invitation(fingerprint(key)));
  if (!stored.value || stored.value.expiresAt <= clock.now()) return null;
  const maker = await kv.get<Role>(keys.role(stored.value.maker));
  if (!mayGrant(maker.value, stored.value.role)) return null;
  return { ...stored.value, checks: [stored, maker] };
}

/** Someone on the staff cannot accept, so that no link demotes an owner. */
export function accept(services: Basics, player: string, key: string): Promise<Refusal | null> {
  const { kv, clock } = services;
  return retrying(async () => {
    const invitation = await liveInvitation(services, key);
    if (!invitation) return refuse("staff_link_spent");
    const own = await kv.get<Role>(keys.role(player));
    if (own.value) return refuse("already_staff");
    const { id, role, maker, checks } = invitation;
    const commit = kv.atomic().check(own, ...checks).delete(keys.invitation(id)).set(own.key, role);
    const act = { actor: maker, act: "staff_joined", target: player, result: "done" };
    audit(commit, { ...act, after: { role, invitation: id } }, clock.now());
    return (await commit.commit()).ok ? null : CONFLICT;
  });
}

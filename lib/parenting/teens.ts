import { confirm, type Holder } from "@/lib/accounts/credentials.ts";
import { takeTry } from "@/lib/accounts/throttle.ts";
import { dropLine } from "@/lib/contests/table.ts";
import { changeFamily, saveFamily } from "@/lib/family/change.ts";
import { findCode, spendCode } from "@/lib/family/codes.ts";
import { MOST } from "@/lib/family/limits.ts";
import { keys } from "@/lib/family/store.ts";
import { planSupervisionEnd, type Supervision, supervisionOf } from "@/lib/family/supervision.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import type { Basics } from "@/lib/platform/basics.ts";
import { CONFLICT, retrying } from "@/lib/platform/kv.ts";
import { ageAt, INDEPENDENT_AGE, type Profile } from "@/lib/players/profile.ts";
import { keys as playerKeys } from "@/lib/players/store.ts";
import { refreshRankings } from "@/lib/ranking/member.ts";
import { planMilestone } from "./milestones.ts";

/** Every account is 13 or over, so this is 13 to 15. */
export function needsParent({ birthMonth }: Profile, now: number): boolean {
  return birthMonth !== null && ageAt(birthMonth, now) < INDEPENDENT_AGE;
}

/** The parent whose code a teenager has typed. It costs a guess, and does not spend the code. */
export async function parentWithCode(
  services: Basics,
  { profile, address }: Holder,
  typed: string,
): Promise<string | Refusal> {
  if (profile.hasParent || !needsParent(profile, services.clock.now())) return refuse("not_a_teen");
  const code = await takeTry(services, address, "linkCode") ??
    await findCode(services, "teen", typed);
  return code instanceof Refusal ? code : code.value.family;
}

/** The parent agreed by making the code, and the teenager agrees by this. */
export async function acceptSupervision(
  services: Basics,
  holder: Holder,
  typed: string,
): Promise<Refusal | null> {
  const { kv, clock } = services;
  const teen = holder.device.player;
  const parent = await parentWithCode(services, holder, typed);
  if (parent instanceof Refusal) return parent;
  const done = { family: parent, act: "teen_linked", actor: teen, target: parent };
  const refusal = await changeFamily(services, done, async (commit, family) => {
    const code = await findCode(services, "teen", typed);
    if (code instanceof Refusal) return code;
    const profile = await kv.get<Profile>(playerKeys.profile(teen));
    if (!profile.value || profile.value.hasParent) return refuse("not_a_teen");
    if (family.teens.length >= MOST.teens) return refuse("family_full", MOST);
    const supervision = {
      family: parent,
      since: clock.now(),
      hasGrownUpHere: false,
      askedAt: null,
    };
    spendCode(commit, code);
    commit.check(profile).set(profile.key, { ...profile.value, hasParent: true })
      .set(keys.supervision(teen), supervision satisfies Supervision);
    saveFamily(commit, { ...family, teens: [...family.teens, teen] });
    return null;
  });
  await refreshRankings(services, teen);
  return refusal;
}

/** `actor` is the parent or the teenager. */
export async function unlinkTeen(
  services: Basics,
  { parent, teen, actor }: { parent: string; teen: string; actor: string },
): Promise<Refusal | null> {
  const { kv } = services;
  const done = { family: parent, act: "teen_unlinked", actor, target: teen };
  const refusal = await changeFamily(services, done, async (commit, family) => {
    if (!family.teens.includes(teen)) return refuse("not_found");
    dropLine(commit, family.id, teen);
    saveFamily(commit, await planSupervisionEnd(kv, commit, family, teen));
    return null;
  });
  if (!refusal) await refreshRankings(services, teen);
  return refusal;
}

/** A teenager who agreed to a supervision can end it. One who grew up in the family cannot. */
export async function leaveSupervision(services: Basics, holder: Holder): Promise<Refusal | null> {
  const teen = holder.device.player;
  const supervision = await supervisionOf(services.kv, teen);
  if (!supervision) return refuse("not_supervised");
  if (supervision.hasGrownUpHere) return refuse("not_allowed");
  return unlinkTeen(services, { parent: supervision.family, teen, actor: teen });
}

/** Makes the request, which the parent then sees, or takes it back. */
export function askIndependence(
  { kv, clock }: Basics,
  { device, profile }: Holder,
  isAsking: boolean,
): Promise<Refusal | null> {
  return retrying(async () => {
    if (needsParent(profile, clock.now())) return refuse("not_yet_sixteen");
    const stored = await kv.get<Supervision>(keys.supervision(device.player));
    if (!stored.value) return refuse("not_supervised");
    const askedAt = isAsking ? stored.value.askedAt ?? clock.now() : null;
    const commit = kv.atomic().check(stored).set(stored.key, { ...stored.value, askedAt });
    return (await commit.commit()).ok ? null : CONFLICT;
  });
}

/** The teenager confirms their request with their password. The parent's view ends with it. */
export async function confirmIndependence(
  services: Basics,
  holder: Holder,
  password: string,
): Promise<Refusal | null> {
  const { kv } = services;
  const teen = holder.device.player;
  const supervision = await supervisionOf(kv, teen);
  if (!supervision) return refuse("not_supervised");
  if (supervision.askedAt === null) return refuse("independence_not_asked");
  const confirmed = await confirm(services, holder, password);
  if (confirmed instanceof Refusal) return confirmed;
  const done = { family: supervision.family, act: "teen_independent", actor: teen, target: teen };
  return changeFamily(services, done, async (commit, family) => {
    if (!family.teens.includes(teen)) return refuse("not_supervised");
    dropLine(commit, family.id, teen);
    saveFamily(commit, await planSupervisionEnd(kv, commit, family, teen));
    await planMilestone(services, commit, teen, "independent");
    return null;
  });
}

// At 13 a child's profile becomes an account with the same id, so all that they did stays theirs.
import {
  type Asker,
  createAccount,
  credentialsWith,
  type WithCode,
} from "@/lib/accounts/create.ts";
import { accountName } from "@/lib/accounts/details.ts";
import { passwordFault } from "@/lib/accounts/passwords.ts";
import { takeTry } from "@/lib/accounts/throttle.ts";
import { auditFamily, saveFamily } from "@/lib/family/change.ts";
import { bandAt, type Child } from "@/lib/family/child.ts";
import { planChildLeaving } from "@/lib/family/children.ts";
import type { Family } from "@/lib/family/family.ts";
import { addHonour } from "@/lib/family/honours.ts";
import { keys } from "@/lib/family/store.ts";
import type { Supervision } from "@/lib/family/supervision.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import type { Basics } from "@/lib/platform/basics.ts";
import { CONFLICT, retrying } from "@/lib/platform/kv.ts";
import { signOut } from "@/lib/players/devices.ts";
import type { Services } from "@/lib/services.ts";
import { fold } from "@/lib/text/fold.ts";
import { planMilestone } from "./milestones.ts";
import { checkPin } from "./pin.ts";

/** Pays the birthday's reward to a child who has turned 13. Calling it again pays nothing. */
export function celebrate(services: Basics, id: string): Promise<void> {
  const { kv, clock } = services;
  return retrying(async () => {
    const stored = await kv.get<Child>(keys.child(id));
    if (!stored.value || bandAt(stored.value, clock.now()) !== "grown") return;
    const commit = kv.atomic().check(stored);
    if (!await planMilestone(services, commit, id, "turned_thirteen")) return;
    return (await commit.commit()).ok ? undefined : CONFLICT;
  });
}

async function planGraduation(
  services: Basics,
  commit: Deno.AtomicOperation,
  { id, family: parent }: Child,
): Promise<Refusal | null> {
  const { kv, clock } = services;
  const now = clock.now();
  const [stored, child] = await kv.getMany<[Family, Child]>([keys.family(parent), keys.child(id)]);
  if (!stored.value || !child.value || bandAt(child.value, now) !== "grown") {
    return refuse("not_found");
  }
  const family = await planChildLeaving(kv, commit.check(stored, child), stored.value, id);
  saveFamily(commit, { ...family, teens: [...family.teens, id] });
  const supervision = { family: parent, since: now, hasGrownUpHere: true, askedAt: null };
  commit.set(keys.supervision(id), supervision satisfies Supervision);
  await planMilestone(services, commit, id, "turned_thirteen");
  addHonour(commit, id, now);
  auditFamily(commit, { family: parent, act: "child_graduated", target: id }, now);
  return null;
}

export interface Graduating extends Omit<Asker, "playerId"> {
  child: Child;
  /** A device that younger siblings use is not signed in to the new account. */
  isShared: boolean;
}

/** It takes the parent's PIN, since it opens the rest of the site. */
export async function graduate(
  services: Services,
  { child, isShared, address, label }: Graduating,
  typed: { name: string; password: string; pin: string },
): Promise<WithCode | Refusal> {
  const name = accountName(typed.name);
  if (name instanceof Refusal) return name;
  if (fold(name) === fold(child.nickname)) return refuse("bad_name_is_nickname");
  const refusal = passwordFault(typed.password, name) ??
    await checkPin(services, child.family, typed.pin) ??
    await takeTry(services, address, "naming");
  if (refusal) return refusal;
  const { credentials, recoveryCode } = await credentialsWith(typed.password);
  const made = await createAccount(
    services,
    { playerId: child.id, address, label },
    { name, birthMonth: child.birthMonth, hasParent: true },
    credentials,
    (commit) => planGraduation(services, commit, child),
  );
  if (made instanceof Refusal) return made;
  // A seat in a family room is the last place that holds the nickname.
  await services.rooms.forget(child.id);
  if (isShared) await signOut(services, child.id, () => true);
  return { token: isShared ? "" : made.token, recoveryCode };
}

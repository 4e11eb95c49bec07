import type { Holder } from "@/lib/accounts/credentials.ts";
import { hashPassword } from "@/lib/accounts/passwords.ts";
import { auditFamily, changeFamily, saveFamily } from "@/lib/family/change.ts";
import { newPinFrom } from "@/lib/family/details.ts";
import { CONSENT_VERSION, hasConsented } from "@/lib/family/family.ts";
import { PARENT_AGE } from "@/lib/family/limits.ts";
import { keys } from "@/lib/family/store.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import type { Basics } from "@/lib/platform/basics.ts";
import { ageAt, type Profile } from "@/lib/players/profile.ts";

/** An account that gave no birth month is taken at its word. */
export function mayBeParent({ birthMonth }: Profile, now: number): boolean {
  return birthMonth === null || ageAt(birthMonth, now) >= PARENT_AGE;
}

/** Records the consent and the PIN. Starting a family a second time changes nothing. */
export async function startFamily(
  { kv, clock }: Basics,
  { device: { player: id }, profile }: Holder,
  typed: { agrees: boolean; approvedOnly: boolean; pin: string },
): Promise<Refusal | null> {
  if (!mayBeParent(profile, clock.now())) return refuse("parent_too_young", { age: PARENT_AGE });
  if (!typed.agrees) return refuse("bad_consent");
  const pin = newPinFrom(typed.pin);
  if (pin instanceof Refusal) return pin;
  const commit = kv.atomic().check({ key: keys.family(id), versionstamp: null })
    .set(keys.pin(id), await hashPassword(pin));
  saveFamily(commit, {
    id,
    consents: [{ version: CONSENT_VERSION, at: clock.now() }],
    approvedOnly: typed.approvedOnly,
    children: [],
    teens: [],
    devices: [],
    codes: {},
  });
  auditFamily(commit, { family: id, act: "consent_given" }, clock.now());
  await commit.commit();
  return null;
}

/** For a parent who agreed to an older notice. */
export function renewConsent(services: Basics, parent: string): Promise<Refusal | null> {
  return changeFamily(services, { family: parent, act: "consent_given" }, (commit, family) => {
    const consent = { version: CONSENT_VERSION, at: services.clock.now() };
    if (!hasConsented(family)) {
      saveFamily(commit, { ...family, consents: [...family.consents, consent] });
    }
    return null;
  });
}

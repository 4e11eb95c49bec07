import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import type { Basics } from "@/lib/platform/basics.ts";
import { CONFLICT, retrying } from "@/lib/platform/kv.ts";
import { addDevice } from "@/lib/players/devices.ts";
import type { Profile } from "@/lib/players/profile.ts";
import { indexName } from "@/lib/players/search.ts";
import { keys as playerKeys } from "@/lib/players/store.ts";
import { refreshRankings } from "@/lib/ranking/member.ts";
import { type Details, detailsFrom, type TypedDetails } from "./details.ts";
import { RESENT_MS } from "./limits.ts";
import { hashPassword, isPassword, passwordFault } from "./passwords.ts";
import { hashRecoveryCode, newRecoveryCode } from "./recovery_code.ts";
import { type Credentials, keys } from "./store.ts";
import { takeGuess, takeTry } from "./throttle.ts";

/** Who is asking, from where, and on what device. */
export interface Asker {
  playerId: string;
  address: string;
  label: string;
}

export interface SignedIn {
  /** The new device's. */
  token: string;
}

export interface WithCode extends SignedIn {
  /** A new one, to be shown once. */
  recoveryCode: string;
}

/** Makes a guest an account. It keeps the guest's id, and with it all that the guest had. */
export async function createAccount(
  services: Basics,
  { playerId: player, label }: Asker,
  details: Details & { hasParent?: boolean },
  credentials: Credentials,
  alongside?: (commit: Deno.AtomicOperation) => Promise<Refusal | null>,
): Promise<SignedIn | Refusal> {
  const { kv, clock } = services;
  const outcome = await retrying(async () => {
    const [stored, named, ...linked] = await kv.getMany([
      playerKeys.profile(player),
      keys.name(details.name),
      ...credentials.identities.map(keys.identity),
    ]);
    if (stored.value) return refuse("has_account");
    if (named.value) return refuse("account_name_taken");
    if (linked.some(({ value }) => value)) return refuse("identity_taken");
    const profile: Profile = { hasParent: false, ...details, createdAt: clock.now() };
    const commit = kv.atomic().check(stored, named, ...linked)
      .set(stored.key, profile)
      .set(keys.credentials(player), credentials);
    indexName(commit, player, { to: details.name });
    for (const { key } of [named, ...linked]) commit.set(key, player);
    const refusal = await alongside?.(commit);
    if (refusal) return refusal;
    const token = await addDevice(services, commit, { player, label });
    return (await commit.commit()).ok ? { token } : CONFLICT;
  });
  if (!(outcome instanceof Refusal)) await refreshRankings(services, player);
  return outcome;
}

/** A new account's way in by password, and the code that recovers it. */
export async function credentialsWith(
  password: string,
): Promise<{ credentials: Credentials; recoveryCode: string }> {
  const recoveryCode = newRecoveryCode();
  const [passwordHash, recoveryHash] = [
    await hashPassword(password),
    hashRecoveryCode(recoveryCode),
  ];
  return { credentials: { passwordHash, recoveryHash, identities: [] }, recoveryCode };
}

/** After a double tap or a lost reply, the account exists but its owner never saw the code. */
async function takeUpResent(
  services: Basics,
  { address, label }: Asker,
  { name, password }: { name: string; password: string },
  recoveryCode: string,
): Promise<SignedIn | null> {
  const { kv, clock } = services;
  const player = (await kv.get<string>(keys.name(name))).value ?? "";
  const [profile, stored] = await kv.getMany<[Profile, Credentials]>([
    playerKeys.profile(player),
    keys.credentials(player),
  ]);
  if (!profile.value || !stored.value || clock.now() - profile.value.createdAt > RESENT_MS) {
    return null;
  }
  if (await takeGuess(services, name, address)) return null;
  if (!await isPassword(password, stored.value.passwordHash)) return null;
  const commit = kv.atomic().check(stored)
    .set(stored.key, { ...stored.value, recoveryHash: hashRecoveryCode(recoveryCode) });
  const token = await addDevice(services, commit, { player, label }, () => false);
  return (await commit.commit()).ok ? { token } : null;
}

/** With a name and a password. What is typed is checked first, so a child's try stores nothing. */
export async function signUp(
  services: Basics,
  asker: Asker,
  typed: TypedDetails & { password: string },
): Promise<WithCode | Refusal> {
  const details = detailsFrom(typed, services.clock.now());
  if (details instanceof Refusal) return details;
  const refusal = passwordFault(typed.password, details.name) ??
    await takeTry(services, asker.address, "naming");
  if (refusal) return refusal;
  const { credentials, recoveryCode } = await credentialsWith(typed.password);
  const made = await createAccount(services, asker, details, credentials);
  const signedIn = made instanceof Refusal
    ? await takeUpResent(services, asker, typed, recoveryCode) ?? made
    : made;
  return signedIn instanceof Refusal ? signedIn : { ...signedIn, recoveryCode };
}

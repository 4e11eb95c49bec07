import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import type { Basics } from "@/lib/platform/basics.ts";
import { CONFLICT, retrying } from "@/lib/platform/kv.ts";
import { addDevice } from "@/lib/players/devices.ts";
import type { Profile } from "@/lib/players/profile.ts";
import { indexName } from "@/lib/players/search.ts";
import { keys as playerKeys } from "@/lib/players/store.ts";
import { refreshRankings } from "@/lib/ranking/member.ts";
import { accountName, type Details, detailsFrom, type TypedDetails } from "./details.ts";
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
  const recoveryCode = newRecoveryCode();
  const made = await createAccount(services, asker, details, {
    passwordHash: await hashPassword(typed.password),
    recoveryHash: hashRecoveryCode(recoveryCode),
    identities: [],
  });
  const signedIn = made instanceof Refusal
    ? await takeUpResent(services, asker, typed, recoveryCode) ?? made
    : made;
  return signedIn instanceof Refusal ? signedIn : { ...signedIn, recoveryCode };
}

/** Changes the name that is shown and signed in with, and frees the old one. */
export async function rename(
  services: Basics,
  { playerId, address }: Asker,
  typed: string,
): Promise<Refusal | null> {
  const { kv } = services;
  const name = accountName(typed);
  if (name instanceof Refusal) return name;
  const refusal = await takeTry(services, address, "naming") ?? await retrying(async () => {
    const [profile, credentials, named] = await kv.getMany<[Profile, Credentials, string]>([
      playerKeys.profile(playerId),
      keys.credentials(playerId),
      keys.name(name),
    ]);
    if (!profile.value || !credentials.value) return refuse("sign_in_first");
    if (named.value && named.value !== playerId) return refuse("account_name_taken");
    if ((await kv.get(keys.retiredName(playerId, name))).value) return refuse("name_retired");
    const { isNameReset: _, ...kept } = profile.value;
    const commit = kv.atomic().check(profile, credentials, named)
      .delete(keys.name(profile.value.name))
      .set(named.key, playerId)
      .set(profile.key, { ...kept, name });
    indexName(commit, playerId, { from: kept.name, to: name });
    return (await commit.commit()).ok ? null : CONFLICT;
  });
  if (!refusal) await refreshRankings(services, playerId);
  return refusal;
}

import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import type { Basics } from "@/lib/platform/basics.ts";
import { CONFLICT, retrying } from "@/lib/platform/kv.ts";
import { type Device, keepDevices } from "@/lib/players/devices.ts";
import type { Profile } from "@/lib/players/profile.ts";
import { ownedBy as telegramKeysOf } from "@/lib/telegram/store.ts";
import { FRESH_SIGN_IN_MS } from "./limits.ts";
import { hashPassword, isPassword, passwordFault } from "./passwords.ts";
import { hashRecoveryCode, newRecoveryCode } from "./recovery_code.ts";
import { type Credentials, type Identity, keys, type Provider } from "./store.ts";
import { MINI_APP_LABEL } from "./telegram.ts";
import { forgiveGuesses, takeGuess } from "./throttle.ts";

/** Someone who is signed in. */
export interface Holder {
  device: Device;
  profile: Profile;
  address: string;
}

/** How an account can be entered, without the secrets. */
export interface WaysIn {
  hasPassword: boolean;
  providers: Provider[];
}

export async function waysIn(kv: Deno.Kv, player: string): Promise<WaysIn> {
  const { value } = await kv.get<Credentials>(keys.credentials(player));
  return {
    hasPassword: Boolean(value?.passwordHash),
    providers: value?.identities.map(({ provider }) => provider) ?? [],
  };
}

export function isFresh(device: Device, now: number): boolean {
  return now - device.signedInAt <= FRESH_SIGN_IN_MS;
}

/** Makes sure that it is the owner at the device, and gives the credentials that showed it. */
export async function confirm(
  services: Basics,
  { device, profile: { name }, address }: Holder,
  password: string,
): Promise<Deno.KvEntry<Credentials> | Refusal> {
  const stored = await services.kv.get<Credentials>(keys.credentials(device.player));
  if (!stored.value) return refuse("sign_in_first");
  if (!stored.value.passwordHash) {
    if (isFresh(device, services.clock.now())) return stored;
    const hasGoogle = stored.value.identities.some(({ provider }) => provider === "google");
    return refuse(hasGoogle ? "sign_in_again" : "launch_again");
  }
  const refusal = await takeGuess(services, name, address);
  if (refusal) return refusal;
  if (!await isPassword(password, stored.value.passwordHash)) return refuse("wrong_password");
  await forgiveGuesses(services, name, address);
  return stored;
}

/** Confirms the owner and commits a change. If it is beaten, the owner is confirmed anew. */
function change<T>(
  services: Basics,
  holder: Holder,
  password: string,
  plan: (commit: Deno.AtomicOperation, stored: Deno.KvEntry<Credentials>) => T | Promise<T>,
): Promise<T | Refusal> {
  return retrying<T | Refusal>(async () => {
    const stored = await confirm(services, holder, password);
    if (stored instanceof Refusal) return stored;
    const commit = services.kv.atomic().check(stored);
    const outcome = await plan(commit, stored);
    return outcome instanceof Refusal || (await commit.commit()).ok ? outcome : CONFLICT;
  });
}

/** Signs out every other device. A first password comes with a recovery code, which is given. */
export async function changePassword(
  services: Basics,
  holder: Holder,
  { current, password }: { current: string; password: string },
): Promise<string | null | Refusal> {
  const { device, profile } = holder;
  return passwordFault(password, profile.name) ??
    await change(services, holder, current, async (commit, { key, value }) => {
      const code = value.recoveryHash ? null : newRecoveryCode();
      const recoveryHash = code ? hashRecoveryCode(code) : value.recoveryHash;
      commit.set(key, { ...value, recoveryHash, passwordHash: await hashPassword(password) });
      await keepDevices(services, commit, device.player, ({ id }) => id === device.id);
      return code;
    });
}

/** Gives a new recovery code; the old one stops working. */
export function renewRecoveryCode(
  services: Basics,
  holder: Holder,
  current: string,
): Promise<string | Refusal> {
  return change(services, holder, current, (commit, { key, value }) => {
    const code = newRecoveryCode();
    commit.set(key, { ...value, recoveryHash: hashRecoveryCode(code) });
    return code;
  });
}

/** For an owner who was confirmed, and an identity that its provider has just vouched for. */
export function linkIdentity(
  kv: Deno.Kv,
  player: string,
  identity: Identity,
): Promise<Refusal | null> {
  return retrying(async () => {
    const [stored, linked] = await kv.getMany<[Credentials, string]>([
      keys.credentials(player),
      keys.identity(identity),
    ]);
    if (!stored.value) return refuse("sign_in_first");
    if (linked.value) return linked.value === player ? null : refuse("identity_taken");
    const { identities } = stored.value;
    if (identities.some(({ provider }) => provider === identity.provider)) {
      return refuse("other_identity");
    }
    const commit = kv.atomic().check(stored, linked)
      .set(linked.key, player)
      .set(stored.key, { ...stored.value, identities: [...identities, identity] });
    return (await commit.commit()).ok ? null : CONFLICT;
  });
}

export function unlinkIdentity(
  services: Basics,
  holder: Holder,
  provider: Provider,
  current: string,
): Promise<Refusal | null> {
  return change(services, holder, current, async (commit, { key, value }) => {
    const identities = value.identities.filter((identity) => identity.provider !== provider);
    if (!value.passwordHash && identities.length === 0) return refuse("last_way_in");
    for (const identity of value.identities) {
      if (identity.provider === provider) commit.delete(keys.identity(identity));
    }
    if (provider === "telegram") {
      for (const owned of telegramKeysOf(holder.device.player)) commit.delete(owned);
      await keepDevices(
        services,
        commit,
        holder.device.player,
        ({ label }) => label !== MINI_APP_LABEL,
      );
    }
    commit.set(key, { ...value, identities });
    return null;
  });
}

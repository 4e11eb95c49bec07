import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import type { Basics } from "@/lib/platform/basics.ts";
import { CONFLICT, retrying } from "@/lib/platform/kv.ts";
import { addDevice, type Device } from "@/lib/players/devices.ts";
import type { Asker, SignedIn, WithCode } from "./create.ts";
import { hashPassword, isPassword, passwordFault } from "./passwords.ts";
import { hashRecoveryCode, newRecoveryCode } from "./recovery_code.ts";
import { type Credentials, type Identity, keys } from "./store.ts";
import { forgiveGuesses, takeGuess, takeTry } from "./throttle.ts";

interface Found {
  player: string;
  stored: Deno.KvEntryMaybe<Credentials>;
}

/** Two reads, whether or not the key leads to anyone. */
async function accountAt(kv: Deno.Kv, key: Deno.KvKey): Promise<Found> {
  const player = (await kv.get<string>(key)).value ?? "";
  return { player, stored: await kv.get<Credentials>(keys.credentials(player)) };
}

/** An unknown name and a wrong password cost the same work and get the same words. */
export async function signIn(
  services: Basics,
  { address, label }: Asker,
  { name, password }: { name: string; password: string },
): Promise<SignedIn | Refusal> {
  const { kv } = services;
  return await takeGuess(services, name, address) ?? await retrying(async () => {
    const { player, stored } = await accountAt(kv, keys.name(name));
    const isRight = await isPassword(password, stored.value?.passwordHash ?? null);
    if (!isRight) return refuse("wrong_sign_in");
    await forgiveGuesses(services, name, address);
    const commit = kv.atomic().check(stored);
    const token = await addDevice(services, commit, { player, label });
    return (await commit.commit()).ok ? { token } : CONFLICT;
  });
}

/**
 * For an identity that its provider has just vouched for. `null` when it has no account, or when
 * it is to renew a device's sign-in and its account is not that device's.
 */
export function signInAs(
  services: Basics,
  identity: Identity,
  label: string,
  replaces: Device | null = null,
): Promise<SignedIn | null> {
  return retrying(async () => {
    const { player, stored } = await accountAt(services.kv, keys.identity(identity));
    if (!stored.value?.identities.some(({ subject }) => subject === identity.subject)) return null;
    if (replaces && replaces.player !== player) return null;
    const commit = services.kv.atomic().check(stored);
    const keeps = ({ id }: Device): boolean => id !== replaces?.id;
    const token = await addDevice(services, commit, { player, label }, keeps);
    return (await commit.commit()).ok ? { token } : CONFLICT;
  });
}

/** Spends the recovery code on a new password and a new code, and signs out every other device. */
export async function recover(
  services: Basics,
  { address, label }: Asker,
  { name, code, password }: { name: string; code: string; password: string },
): Promise<WithCode | Refusal> {
  const { kv } = services;
  const refusal = passwordFault(password, name) ?? await takeTry(services, address, "signIn");
  return refusal ?? await retrying(async () => {
    const { player, stored } = await accountAt(kv, keys.name(name));
    if (hashRecoveryCode(code) !== stored.value?.recoveryHash) return refuse("wrong_recovery");
    const recoveryCode = newRecoveryCode();
    const credentials: Credentials = {
      ...stored.value,
      passwordHash: await hashPassword(password),
      recoveryHash: hashRecoveryCode(recoveryCode),
    };
    await forgiveGuesses(services, name, address);
    const commit = kv.atomic().check(stored).set(stored.key, credentials);
    const token = await addDevice(services, commit, { player, label }, () => false);
    return (await commit.commit()).ok ? { token, recoveryCode } : CONFLICT;
  });
}

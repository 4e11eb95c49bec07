import { anonymise, audit, DELETED } from "@/lib/audit/audit.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { CONFLICT, deleteAt, retrying } from "@/lib/platform/kv.ts";
import { keepDevices } from "@/lib/players/devices.ts";
import type { Profile } from "@/lib/players/profile.ts";
import { keys as playerKeys } from "@/lib/players/store.ts";
import type { Services } from "@/lib/services.ts";
import { dropRole } from "@/lib/staff/roles.ts";
import { confirm, type Holder } from "./credentials.ts";
import { HOLDINGS } from "./holdings.ts";
import { keys } from "./store.ts";

/** Removes all that is stored about a player. It can be cut short and run again. */
export async function erasePlayer(services: Services, player: string): Promise<void> {
  const { kv } = services;
  for (const holding of Object.values(HOLDINGS)) await holding.erase?.(services, player);
  for (const holding of Object.values(HOLDINGS)) {
    for (const id of await holding.dependants?.(kv, player) ?? []) await erasePlayer(services, id);
  }
  await anonymise(kv, player);
  for (const holding of Object.values(HOLDINGS)) {
    const reached = await holding.reachedFrom?.(kv, player) ?? [];
    for (const key of [...reached, ...holding.ownedBy(player)]) await deleteAt(kv, key);
  }
  await kv.delete([...keys.erasing(), player]);
}

/** Ends deletions that a stopped server left half done. */
export async function finishDeletions(services: Services): Promise<void> {
  for await (const { key } of services.kv.list({ prefix: keys.erasing() })) {
    await erasePlayer(services, String(key.at(-1)));
  }
}

/** Closes an account's name, password and devices in a commit, and marks it to be erased. */
export async function planClosing(
  services: Services,
  commit: Deno.AtomicOperation,
  player: string,
  name: string,
): Promise<Refusal | null> {
  if (!await dropRole(services.kv, commit, player)) return refuse("last_owner");
  commit.delete(keys.credentials(player)).delete(keys.name(name))
    .set([...keys.erasing(), player], true);
  await keepDevices(services, commit, player, () => false);
  return null;
}

/** What follows the commit of `planClosing`. */
export async function eraseClosed(services: Services, player: string, name: string): Promise<void> {
  await deleteAt(services.kv, keys.triesAt(name));
  await erasePlayer(services, player);
}

/** One commit closes every way in and records the deletion; the rest follows. */
export async function deleteAccount(
  services: Services,
  holder: Holder,
  password: string,
): Promise<Refusal | null> {
  const { kv, clock } = services;
  const { player } = holder.device;
  const name = await retrying<string | Refusal>(async () => {
    const credentials = await confirm(services, holder, password);
    if (credentials instanceof Refusal) return credentials;
    const profile = await kv.get<Profile>(playerKeys.profile(player));
    if (!profile.value) return refuse("sign_in_first");
    const commit = kv.atomic().check(credentials, profile);
    const refusal = await planClosing(services, commit, player, profile.value.name);
    if (refusal) return refusal;
    for (const identity of credentials.value.identities) commit.delete(keys.identity(identity));
    const act = { actor: DELETED, act: "account_deleted", target: DELETED, result: "done" };
    return (await audit(commit, act, clock.now()).commit()).ok ? profile.value.name : CONFLICT;
  });
  if (name instanceof Refusal) return name;
  await eraseClosed(services, player, name);
  return null;
}

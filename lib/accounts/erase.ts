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
    const commit = kv.atomic().check(credentials, profile)
      .delete(credentials.key)
      .delete(keys.name(profile.value.name))
      .set([...keys.erasing(), player], true);
    if (!await dropRole(kv, commit, player)) return refuse("last_owner");
    for (const identity of credentials.value.identities) commit.delete(keys.identity(identity));
    await keepDevices(services, commit, player, () => false);
    const act = { actor: DELETED, act: "account_deleted", target: DELETED, result: "done" };
    return (await audit(commit, act, clock.now()).commit()).ok ? profile.value.name : CONFLICT;
  });
  if (name instanceof Refusal) return name;
  await deleteAt(kv, keys.triesAt(name));
  await erasePlayer(services, player);
  return null;
}

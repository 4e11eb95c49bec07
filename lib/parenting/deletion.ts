import { confirm, type Holder } from "@/lib/accounts/credentials.ts";
import { erasePlayer } from "@/lib/accounts/erase.ts";
import { keys as accountKeys } from "@/lib/accounts/store.ts";
import { DELETED } from "@/lib/audit/audit.ts";
import { eraseFamilyTable } from "@/lib/contests/table.ts";
import { changeFamily, saveFamily } from "@/lib/family/change.ts";
import { planChildLeaving } from "@/lib/family/children.ts";
import { childIdsOf, windDown } from "@/lib/family/erase.ts";
import { keys } from "@/lib/family/store.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import type { Services } from "@/lib/services.ts";

/** One commit takes the child off every device and records the deletion; the rest follows. */
async function eraseChild(services: Services, parent: string, id: string): Promise<Refusal | null> {
  const done = { family: parent, act: "child_deleted", target: DELETED };
  const refusal = await changeFamily(services, done, async (commit, family) => {
    if (!family.children.includes(id)) return refuse("not_found");
    commit.set([...accountKeys.erasing(), id], true);
    saveFamily(commit, await planChildLeaving(services.kv, commit, family, id));
    return null;
  });
  if (!refusal) await erasePlayer(services, id);
  return refusal;
}

export async function deleteChild(
  services: Services,
  holder: Holder,
  id: string,
  password: string,
): Promise<Refusal | null> {
  const confirmed = await confirm(services, holder, password);
  return confirmed instanceof Refusal ? confirmed : eraseChild(services, holder.device.player, id);
}

/** Deletes every child and the family. The parent's account stays, and so do the teenagers'. */
export async function withdrawConsent(
  services: Services,
  holder: Holder,
  password: string,
): Promise<Refusal | null> {
  const confirmed = await confirm(services, holder, password);
  if (confirmed instanceof Refusal) return confirmed;
  const family = holder.device.player;
  await eraseFamilyTable(services.kv, family);
  await windDown(services, family);
  for (const id of await childIdsOf(services.kv, family)) await eraseChild(services, family, id);
  return changeFamily(services, { family, act: "consent_withdrawn" }, (commit) => {
    commit.delete(keys.family(family)).delete(keys.pin(family)).delete(keys.pinTries(family));
    return null;
  });
}

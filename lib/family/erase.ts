import type { Basics } from "@/lib/platform/basics.ts";
import { CONFLICT, retrying } from "@/lib/platform/kv.ts";
import { refreshRankings } from "@/lib/ranking/member.ts";
import { saveFamily } from "./change.ts";
import { childOf } from "./child.ts";
import { planChildLeaving } from "./children.ts";
import { planCodeExpiry } from "./codes.ts";
import { childDevicesOf, dropChildDevice } from "./devices.ts";
import { type Family, familyOf } from "./family.ts";
import { removeHonour } from "./honours.ts";
import { keys } from "./store.ts";
import { planSupervisionEnd, supervisionOf } from "./supervision.ts";

/** Saves the family that a plan gives, if there is still a family. */
function amend(
  kv: Deno.Kv,
  parent: string,
  plan: (commit: Deno.AtomicOperation, family: Family) => Promise<Family>,
): Promise<void> {
  return retrying(async () => {
    const stored = await kv.get<Family>(keys.family(parent));
    if (!stored.value) return;
    const commit = kv.atomic().check(stored);
    saveFamily(commit, await plan(commit, stored.value));
    return (await commit.commit()).ok ? undefined : CONFLICT;
  });
}

/** Ends a family's devices, codes and supervisions. With no consent left, no child can be added. */
export async function windDown(services: Basics, parent: string): Promise<void> {
  const { kv } = services;
  await amend(kv, parent, async (commit, family) => {
    for (const device of await childDevicesOf(kv, family)) dropChildDevice(commit, device);
    await planCodeExpiry(kv, commit, family, "device");
    await planCodeExpiry(kv, commit, family, "teen");
    return { ...family, devices: [], codes: {}, consents: [] };
  });
  for (const teen of (await familyOf(kv, parent))?.teens ?? []) {
    await amend(kv, parent, (commit, family) => planSupervisionEnd(kv, commit, family, teen));
    await refreshRankings(services, teen);
  }
}

/** Takes a parent, a child or a teenager out of what the rest of their family has stored. */
export async function eraseFromFamily(services: Basics, player: string): Promise<void> {
  const { kv } = services;
  const [child, supervision] = await Promise.all([childOf(kv, player), supervisionOf(kv, player)]);
  if (child) {
    await amend(kv, child.family, (commit, own) => planChildLeaving(kv, commit, own, player));
  }
  if (supervision) {
    const { family } = supervision;
    await amend(kv, family, (commit, own) => planSupervisionEnd(kv, commit, own, player));
  }
  await removeHonour(kv, player);
  await windDown(services, player);
}

export async function childIdsOf(kv: Deno.Kv, parent: string): Promise<string[]> {
  return (await familyOf(kv, parent))?.children ?? [];
}

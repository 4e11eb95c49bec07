import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { newSecret } from "@/lib/platform/secret.ts";
import { fold } from "@/lib/text/fold.ts";
import { changeFamily, saveFamily, type Store } from "./change.ts";
import { type Child, type ChildSettings, DEFAULT_SETTINGS } from "./child.ts";
import { planCodeWithout } from "./codes.ts";
import type { ChildDetails } from "./details.ts";
import { planDevicesWithout } from "./devices.ts";
import { childrenOf, type Family, hasConsented } from "./family.ts";
import { MOST } from "./limits.ts";
import { keys } from "./store.ts";

async function isNicknameTaken(kv: Deno.Kv, family: Family, child: Child): Promise<boolean> {
  return (await childrenOf(kv, family))
    .some(({ id, nickname }) => id !== child.id && fold(nickname) === fold(child.nickname));
}

/** A form sent twice makes one child, since no two siblings share a nickname. */
export function addChild(
  store: Store,
  parent: string,
  details: ChildDetails,
): Promise<Child | Refusal> {
  const id = newSecret(15);
  const done = { family: parent, act: "child_added", target: id };
  return changeFamily<Child>(store, done, async (commit, family) => {
    if (!hasConsented(family)) return refuse("bad_consent");
    if (family.children.length >= MOST.children) return refuse("family_full", MOST);
    const settings = { ...DEFAULT_SETTINGS, approvedOnly: family.approvedOnly };
    const child = { ...details, id, family: parent, settings, createdAt: store.clock.now() };
    if (await isNicknameTaken(store.kv, family, child)) return refuse("nickname_taken");
    saveFamily(commit.set(keys.child(id), child), {
      ...family,
      children: [...family.children, id],
    });
    return child;
  });
}

export function changeChild(
  store: Store,
  parent: string,
  id: string,
  change: ChildDetails | { settings: ChildSettings },
): Promise<null | Refusal> {
  const act = "settings" in change ? "child_settings_changed" : "child_changed";
  return changeFamily(store, { family: parent, act, target: id }, async (commit, family) => {
    if (!family.children.includes(id)) return refuse("not_found");
    const stored = await store.kv.get<Child>(keys.child(id));
    if (!stored.value) return refuse("not_found");
    const child = { ...stored.value, ...change };
    if (await isNicknameTaken(store.kv, family, child)) return refuse("nickname_taken");
    saveFamily(commit.check(stored).set(stored.key, child), family);
    return null;
  });
}

/** Takes a profile off its devices and its open code, and deletes it. Gives the family to save. */
export async function planChildLeaving(
  kv: Deno.Kv,
  commit: Deno.AtomicOperation,
  family: Family,
  child: string,
): Promise<Family> {
  commit.delete(keys.child(child));
  await planCodeWithout(kv, commit, family, child);
  const devices = await planDevicesWithout(kv, commit, family, child);
  return { ...family, devices, children: family.children.filter((id) => id !== child) };
}

import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { CONFLICT, retrying } from "@/lib/platform/kv.ts";
import { planLending } from "@/lib/players/devices.ts";
import { changeFamily, saveFamily, type Store } from "./change.ts";
import { findCode, spendCode } from "./codes.ts";
import {
  addChildDevice,
  type ChildDevice,
  dropChildDevice,
  type NewDevice,
  onlyOf,
} from "./devices.ts";
import { areChildrenOf, type Family } from "./family.ts";
import { MOST } from "./limits.ts";
import { keys } from "./store.ts";

async function planDevice(
  { kv, clock }: Store,
  commit: Deno.AtomicOperation,
  family: Family,
  device: NewDevice,
): Promise<string | Refusal> {
  if (!areChildrenOf(family, device.children)) return refuse("bad_child_choice");
  if (family.devices.length >= MOST.devices) return refuse("family_full", MOST);
  if (device.lentSession) await planLending(kv, commit, device.lentSession, true);
  return addChildDevice(commit, family, device, clock.now());
}

/** Makes the parent's own browser a child's device. Gives its token. */
export function handOver(
  store: Store,
  parent: string,
  device: NewDevice,
): Promise<string | Refusal> {
  const done = { family: parent, act: "device_handed_over" };
  return changeFamily<string>(
    store,
    done,
    (commit, family) => planDevice(store, commit, family, device),
  );
}

/** Lets more children play on a device. One alone is picked; of several, each picks their own. */
export function shareDevice(
  store: Store,
  { id, family: parent }: ChildDevice,
  children: string[],
): Promise<null | Refusal> {
  const done = { family: parent, act: "device_handed_over" };
  return changeFamily(store, done, async (commit, family) => {
    if (!areChildrenOf(family, children)) return refuse("bad_child_choice");
    const stored = await store.kv.get<ChildDevice>(keys.device(id));
    if (!stored.value) return refuse("not_found");
    const all = family.children
      .filter((child) => [...stored.value.children, ...children].includes(child));
    commit.check(stored).set(stored.key, {
      ...stored.value,
      children: all,
      current: onlyOf(children),
    });
    // Saved unchanged, so that a child's deletion that read this device earlier plans again.
    saveFamily(commit, family);
    return null;
  });
}

/** Makes a browser the device of the children that a code names. Gives its token. */
export async function linkByCode(
  store: Store,
  typed: string,
  browser: Omit<NewDevice, "children">,
): Promise<string | Refusal> {
  const found = await findCode(store, "device", typed);
  if (found instanceof Refusal) return found;
  const done = { family: found.value.family, act: "device_linked" };
  return changeFamily<string>(store, done, async (commit, family) => {
    const code = await findCode(store, "device", typed);
    if (code instanceof Refusal) return code;
    spendCode(commit, code);
    return planDevice(store, commit, family, { ...browser, children: code.value.children });
  });
}

/** Taken back with the PIN, a browser has its sign-in again. Revoked from afar, it has none. */
export function unlinkDevice(
  store: Store,
  parent: string,
  id: string,
  how: "taken_back" | "revoked",
): Promise<null | Refusal> {
  return changeFamily(store, { family: parent, act: `device_${how}` }, async (commit, family) => {
    if (!family.devices.includes(id)) return refuse("not_found");
    const { value: device } = await store.kv.get<ChildDevice>(keys.device(id));
    if (device?.lentSession && how === "taken_back") {
      await planLending(store.kv, commit.delete(keys.device(id)), device.lentSession, false);
    } else if (device) dropChildDevice(commit, device);
    saveFamily(commit, { ...family, devices: family.devices.filter((other) => other !== id) });
    return null;
  });
}

/** Picks one of a device's children, or opens or closes its gate. */
export function changeDevice(
  kv: Deno.Kv,
  id: string,
  change: Partial<Pick<ChildDevice, "current" | "openUntil">>,
): Promise<null | Refusal> {
  return retrying(async () => {
    const stored = await kv.get<ChildDevice>(keys.device(id));
    if (!stored.value || change.current && !stored.value.children.includes(change.current)) {
      return refuse("not_found");
    }
    const commit = kv.atomic().check(stored).set(stored.key, { ...stored.value, ...change });
    return (await commit.commit()).ok ? null : CONFLICT;
  });
}

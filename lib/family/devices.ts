import { DAY } from "@/lib/platform/clock.ts";
import { getAll } from "@/lib/platform/kv.ts";
import { fingerprint, newSecret } from "@/lib/platform/secret.ts";
import { isDeviceToken } from "@/lib/players/devices.ts";
import { keys as playerKeys } from "@/lib/players/store.ts";
import type { Store } from "./change.ts";
import type { Family } from "./family.ts";
import { keys } from "./store.ts";

/** A browser that shows only the children's worlds. Its token is in a cookie, and is never stored. */
export interface ChildDevice {
  id: string;
  family: string;
  /** Who may play on it. */
  children: string[];
  /** `null` until one of several is picked. */
  current: string | null;
  label: string;
  linkedAt: number;
  /** To the day, so that a visit seldom writes. */
  seenAt: number;
  /** The sign-in that the browser had, which sleeps until the PIN is given. */
  lentSession: string | null;
  /** Until then, the PIN has opened the parent's pages. */
  openUntil: number;
}

export type NewDevice = Pick<ChildDevice, "children" | "label" | "lentSession">;

/** The device that a token stands for, which is noted as seen. */
export async function childDeviceFrom(store: Store, token = ""): Promise<ChildDevice | null> {
  if (!isDeviceToken(token)) return null;
  const stored = await store.kv.get<ChildDevice>(keys.device(fingerprint(token)));
  const now = store.clock.now();
  if (!stored.value || now - stored.value.seenAt < DAY) return stored.value;
  const seen = { ...stored.value, seenAt: now };
  // The check keeps this from undoing a revocation.
  await store.kv.atomic().check(stored).set(stored.key, seen).commit();
  return seen;
}

export async function childDevicesOf(kv: Deno.Kv, family: Family): Promise<ChildDevice[]> {
  const entries = await getAll<ChildDevice>(kv, family.devices.map(keys.device));
  return entries.flatMap(({ value }) => value ?? []);
}

/** Who plays without being asked: the child, if there is just one. */
export function onlyOf([first, second]: string[]): string | null {
  return second ? null : first ?? null;
}

/** Adds a device, and the family with it, to a commit that checks the family. Gives its token. */
export function addChildDevice(
  commit: Deno.AtomicOperation,
  family: Family,
  given: NewDevice,
  now: number,
): string {
  const token = newSecret(24);
  const device: ChildDevice = {
    ...given,
    id: fingerprint(token),
    family: family.id,
    current: onlyOf(given.children),
    linkedAt: now,
    seenAt: now,
    openUntil: 0,
  };
  commit.set(keys.device(device.id), device)
    .set(keys.family(family.id), { ...family, devices: [...family.devices, device.id] });
  return token;
}

/** The sign-in that was asleep in its browser ends with it. */
export function dropChildDevice(commit: Deno.AtomicOperation, device: ChildDevice): void {
  commit.delete(keys.device(device.id));
  if (device.lentSession) commit.delete(playerKeys.device(device.lentSession));
}

/** Takes a child off every device, and drops those left with nobody. Gives the ids of the rest. */
export async function planDevicesWithout(
  kv: Deno.Kv,
  commit: Deno.AtomicOperation,
  family: Family,
  child: string,
): Promise<string[]> {
  const staying: string[] = [];
  for (const stored of await getAll<ChildDevice>(kv, family.devices.map(keys.device))) {
    const device = stored.value;
    if (!device) continue;
    const children = device.children.filter((id) => id !== child);
    if (children.length === 0) {
      dropChildDevice(commit, device);
      continue;
    }
    staying.push(device.id);
    if (children.length === device.children.length) continue;
    const current = device.current === child ? null : device.current;
    commit.check(stored).set(stored.key, { ...device, children, current });
  }
  return staying;
}

export function isGateOpen(device: ChildDevice, now: number): boolean {
  return now < device.openUntil;
}

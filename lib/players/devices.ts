import type { Basics } from "@/lib/platform/basics.ts";
import { DAY } from "@/lib/platform/clock.ts";
import { CONFLICT, getAll, retrying } from "@/lib/platform/kv.ts";
import { fingerprint, newSecret } from "@/lib/platform/secret.ts";
import { keys } from "./store.ts";

type Store = Pick<Basics, "kv" | "clock">;

export const MAX_DEVICES = 20;
export const DEVICE_IDLE_MS = 180 * DAY;

/** One sign-in. Its token travels in a cookie or as a bearer token, and is never stored. */
export interface Device {
  id: string;
  player: string;
  /** Such as "Chrome · Android"; empty when unknown. */
  label: string;
  signedInAt: number;
  /** To the day, so that a visit seldom writes. */
  seenAt: number;
  /** Its browser is a child's for now, and its token stands for nobody. */
  isLent?: boolean;
}

export function isDeviceToken(text: string): boolean {
  return /^[\w-]{32}$/.test(text);
}

function isLive(device: Device, now: number): boolean {
  return now - device.seenAt < DEVICE_IDLE_MS;
}

/** The device that a token stands for, which is noted as seen. */
export async function deviceFrom({ kv, clock }: Store, token = ""): Promise<Device | null> {
  if (!isDeviceToken(token)) return null;
  const stored = await kv.get<Device>(keys.device(fingerprint(token)));
  const now = clock.now();
  if (!stored.value || stored.value.isLent || !isLive(stored.value, now)) return null;
  if (now - stored.value.seenAt < DAY) return stored.value;
  const seen = { ...stored.value, seenAt: now };
  // The check keeps this from undoing a sign-out.
  await kv.atomic().check(stored).set(stored.key, seen).commit();
  return seen;
}

/** Whether a device that was signed in still is. */
export async function isSignedIn(kv: Deno.Kv, id: string): Promise<boolean> {
  const { value } = await kv.get<Device>(keys.device(id));
  return value !== null && !value.isLent;
}

async function readDevices(
  kv: Deno.Kv,
  player: string,
): Promise<{ index: Deno.KvEntryMaybe<string[]>; devices: Device[] }> {
  const index = await kv.get<string[]>(keys.devicesOf(player));
  const entries = await getAll<Device>(kv, (index.value ?? []).map(keys.device));
  const devices = entries.flatMap(({ value }) => value ?? []).sort((a, b) => b.seenAt - a.seenAt);
  return { index, devices };
}

/** The most lately seen first. */
export async function devicesOf({ kv, clock }: Store, player: string): Promise<Device[]> {
  return (await readDevices(kv, player)).devices.filter((device) => isLive(device, clock.now()));
}

/** Adds to a commit the signing out of every device that `keeps` does not pick. */
export async function keepDevices(
  { kv, clock }: Store,
  commit: Deno.AtomicOperation,
  player: string,
  keeps: (device: Device) => boolean,
  added?: Device,
): Promise<void> {
  const { index, devices } = await readDevices(kv, player);
  const staying = devices.filter((device) => isLive(device, clock.now()) && keeps(device));
  const kept = [...added ? [added] : [], ...staying].slice(0, MAX_DEVICES);
  for (const device of devices) if (!kept.includes(device)) commit.delete(keys.device(device.id));
  if (added) commit.set(keys.device(added.id), added);
  commit.check(index).set(index.key, kept.map(({ id }) => id));
}

/** Adds a new device to the commit that proves who is signing in, and gives its token. */
export async function addDevice(
  store: Store,
  commit: Deno.AtomicOperation,
  { player, label }: Pick<Device, "player" | "label">,
  keeps: (other: Device) => boolean = () => true,
): Promise<string> {
  const token = newSecret(24);
  const now = store.clock.now();
  const device = { id: fingerprint(token), player, label, signedInAt: now, seenAt: now };
  await keepDevices(store, commit, player, keeps, device);
  return token;
}

/** Signs out those of a player's own devices that `leaves` picks. */
export function signOut(
  store: Store,
  player: string,
  leaves: (device: Device) => boolean,
): Promise<void> {
  return retrying(async () => {
    const commit = store.kv.atomic();
    await keepDevices(store, commit, player, (device) => !leaves(device));
    return (await commit.commit()).ok ? undefined : CONFLICT;
  });
}

/** Adds to a commit the lending of a device to a child, or its return. */
export async function planLending(
  kv: Deno.Kv,
  commit: Deno.AtomicOperation,
  id: string,
  isLent: boolean,
): Promise<void> {
  const stored = await kv.get<Device>(keys.device(id));
  if (stored.value) commit.check(stored).set(stored.key, { ...stored.value, isLent });
}

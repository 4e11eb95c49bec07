import { bandAt, childOf, type Playing } from "@/lib/family/child.ts";
import { type ChildDevice, childDeviceFrom } from "@/lib/family/devices.ts";
import type { Basics } from "@/lib/platform/basics.ts";
import { fingerprint } from "@/lib/platform/secret.ts";
import { type Device, deviceFrom, isDeviceToken } from "@/lib/players/devices.ts";
import { guestFrom, isGuestSecret, newGuest } from "@/lib/players/guest.ts";
import { SOCKET_BEARER } from "@/lib/telegram/protocol.ts";

export interface Known {
  playerId: string;
  device: Device | null;
  childDevice?: ChildDevice;
  child?: Playing;
  /** The secret of a guest who has only now been made. */
  newSecret: string | null;
}

/** The subprotocol in which a browser's socket, which can set no header, brings its token. */
export function bearerProtocolOf({ headers }: Request): string | undefined {
  const protocol = headers.get("sec-websocket-protocol");
  return protocol?.startsWith(SOCKET_BEARER) && !protocol.includes(",") ? protocol : undefined;
}

export function bearerOf(request: Request): string | undefined {
  return request.headers.get("authorization")?.replace(/^Bearer +/i, "") ??
    bearerProtocolOf(request)?.slice(SOCKET_BEARER.length);
}

/** A signed-in device, else the browser's guest, else a new guest. */
export async function whoHas(
  services: Basics,
  deviceToken: string | undefined,
  guestSecret: string | undefined,
): Promise<Known> {
  const device = await deviceFrom(services, deviceToken);
  if (device) return { playerId: device.player, device, newSecret: null };
  const guest = await guestFrom(services.kv, guestSecret);
  if (guest) return { playerId: guest.playerId, device: null, newSecret: null };
  const { playerId, secret } = newGuest();
  return { playerId, device: null, newSecret: secret };
}

/** A child's device, and who is playing on it. It comes before any other cookie or token. */
export async function childWith(services: Basics, token?: string): Promise<Known | null> {
  const childDevice = await childDeviceFrom(services, token);
  if (!childDevice) return null;
  const known = { playerId: childDevice.id, device: null, newSecret: null, childDevice };
  const child = childDevice.current && await childOf(services.kv, childDevice.current);
  if (!child) return known;
  const band = bandAt(child, services.clock.now());
  return band === "grown" ? known : { ...known, playerId: child.id, child: { child, band } };
}

/** Whom a device's, a guest's or a seat's token stands for. `null` when it no longer does. */
export async function playerWithToken(services: Basics, token: string): Promise<string | null> {
  if (isDeviceToken(token)) return (await deviceFrom(services, token))?.player ?? null;
  if (isGuestSecret(token)) return (await guestFrom(services.kv, token))?.playerId ?? null;
  return fingerprint(token);
}

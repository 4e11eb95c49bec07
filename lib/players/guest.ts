import { fingerprint, newSecret } from "@/lib/platform/secret.ts";
import { getWithOthers } from "@/lib/platform/shared_reads.ts";
import { keys } from "./store.ts";

export interface Guest {
  /** Kept in the visitor's cookie, and nowhere on the server. */
  secret: string;
  playerId: string;
}

export function isGuestSecret(text: string): boolean {
  return /^[\w-]{24}$/.test(text);
}

export function newGuest(): Guest {
  const secret = newSecret();
  return { secret, playerId: fingerprint(secret) };
}

/** The guest that a secret stands for: none, once that guest has become an account. */
export async function guestFrom(kv: Deno.Kv, secret = ""): Promise<Guest | null> {
  if (!isGuestSecret(secret)) return null;
  const playerId = fingerprint(secret);
  const { value: profile } = await getWithOthers(kv, keys.profile(playerId));
  return profile ? null : { secret, playerId };
}

/** Shorter than a guest's secret, so it can never become an account and needs no read. */
export function newSeatToken(): string {
  return newSecret(16);
}

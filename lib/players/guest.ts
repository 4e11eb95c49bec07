import { fingerprint, newSecret } from "@/lib/platform/secret.ts";

export interface Guest {
  /** Kept in the visitor's cookie, and nowhere on the server. */
  secret: string;
  playerId: string;
  isNew: boolean;
}

/** The guest that a cookie stands for, or a new one. A visit stores nothing. */
export function guestFrom(cookie: string | undefined): Guest {
  const known = cookie !== undefined && /^[\w-]{24}$/.test(cookie);
  const secret = known ? cookie : newSecret();
  return { secret, playerId: fingerprint(secret), isNew: !known };
}

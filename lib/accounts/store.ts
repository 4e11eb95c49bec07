import { fingerprint } from "@/lib/platform/secret.ts";
import { fold } from "@/lib/text/fold.ts";

/** Names that look alike are one name, and any typed text fits in a key. */
function nameKey(name: string): string {
  return fingerprint(fold(name));
}

export const keys = {
  /** The player who has a name. */
  name: (name: string): Deno.KvKey => ["account_name", nameKey(name)],
  /** Under this: the names that support took off an account, which still sign in to it. */
  retiredNames: (player: string): Deno.KvKey => ["retired_name", player],
  retiredName: (player: string, name: string): Deno.KvKey => [
    ...keys.retiredNames(player),
    nameKey(name),
  ],
  credentials: (player: string): Deno.KvKey => ["credentials", player],
  /** The player whom an outside service's user signs in as. */
  identity: ({ provider, subject }: Identity): Deno.KvKey => ["identity", provider, subject],
  /** A sign-in with Google that is under way. */
  googleTrip: (player: string): Deno.KvKey => ["google_trip", player],
  triesFrom: (address: string, kind: string): Deno.KvKey => [
    "tries_from",
    fingerprint(address),
    kind,
  ],
  /** From anywhere; under it, from each address. */
  triesAt: (name: string): Deno.KvKey => ["tries_at", nameKey(name)],
  /** Under this, by player: deletions that have begun and not finished. */
  erasing: (): Deno.KvKey => ["erasing"],
};

export type Provider = "google" | "telegram";

/** A user of an outside service, by the id that it never changes or gives to another. */
export interface Identity {
  provider: Provider;
  subject: string;
}

/** The ways into an account. Every sign-in checks its version, so none slips past a change. */
export interface Credentials {
  passwordHash: string | null;
  recoveryHash: string | null;
  identities: Identity[];
}

export function ownedBy(player: string): Deno.KvKey[] {
  return [keys.credentials(player), keys.googleTrip(player)];
}

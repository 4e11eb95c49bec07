import { audit } from "@/lib/audit/audit.ts";
import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import type { Basics } from "@/lib/platform/basics.ts";
import { CONFLICT, retrying } from "@/lib/platform/kv.ts";
import { fingerprint, newSecret } from "@/lib/platform/secret.ts";
import type { Role } from "./roles.ts";
import { keys } from "./store.ts";

/** The fingerprint of the key that was printed last, until the site has an owner. */
type Offer = { isTaken: false; keyHash: string } | { isTaken: true };

export function ownerPath(key: string): string {
  return `/account/owner?${new URLSearchParams({ key })}`;
}

/** A new key in place of any earlier one. `null` once there is an owner, or a setting gives the key. */
export async function offerOwnership({ kv, settings }: Basics): Promise<string | null> {
  if (settings.LAMMA_OWNER_KEY) return null;
  return await retrying(async () => {
    const stored = await kv.get<Offer>(keys.firstOwner());
    if (stored.value?.isTaken) return null;
    const key = newSecret();
    const offer: Offer = { isTaken: false, keyHash: fingerprint(key) };
    return (await kv.atomic().check(stored).set(stored.key, offer).commit()).ok ? key : CONFLICT;
  });
}

/** The stored offer, if this key can still take it. */
export async function openOffer(
  { kv, settings }: Basics,
  key: string,
): Promise<Deno.AtomicCheck | null> {
  const stored = await kv.get<Offer>(keys.firstOwner());
  if (stored.value?.isTaken) return null;
  const { LAMMA_OWNER_KEY: given } = settings;
  return fingerprint(key) === (given ? fingerprint(given) : stored.value?.keyHash) ? stored : null;
}

/** Makes an account the first owner. It works once in the life of a store. */
export function claimOwnership(
  services: Basics,
  player: string,
  key: string,
): Promise<Refusal | null> {
  return retrying(async () => {
    const offer = await openOffer(services, key);
    if (!offer) return refuse("owner_link_spent");
    const commit = services.kv.atomic().check(offer)
      .set(offer.key, { isTaken: true } satisfies Offer)
      .set(keys.role(player), "owner" satisfies Role);
    const act = { actor: player, act: "first_owner", target: player, after: "owner" };
    audit(commit, { ...act, result: "done" }, services.clock.now());
    return (await commit.commit()).ok ? null : CONFLICT;
  });
}

import { fingerprint } from "@/lib/platform/secret.ts";

/** The index outlives a cancelled notice, so it must not name a player who may be deleted. */
export function boxOf(player: string): string {
  return fingerprint(player);
}

export const keys = {
  /** Under this, by a notice's key: a `Row`. */
  box: (box: string): Deno.KvKey => ["outbox", box],
  /** Under this, soonest first: `[…, dueAt, box, key]`. */
  due: (): Deno.KvKey => ["outbox_due"],
};

export function ownedBy(player: string): Deno.KvKey[] {
  return [keys.box(boxOf(player))];
}

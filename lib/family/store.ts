/** A family goes by its parent's player id. */
export const keys = {
  /** A `Family`. */
  family: (family: string): Deno.KvKey => ["family", family],
  /** The hash of the PIN; under it, the guesses made at it. */
  pin: (family: string): Deno.KvKey => ["family_pin", family],
  pinTries: (family: string): Deno.KvKey => [...keys.pin(family), "tries"],
  /** A `Child`. */
  child: (child: string): Deno.KvKey => ["child", child],
  /** Under this, by day: a `ScreenTime`. */
  screenTime: (child: string): Deno.KvKey => ["child_time", child],
  /** A `ChildDevice`, by the fingerprint of its token. */
  device: (id: string): Deno.KvKey => ["child_device", id],
  /** A `LinkCode`, by its fingerprint. */
  code: (id: string): Deno.KvKey => ["family_code", id],
  /** A teenager's `Supervision`. */
  supervision: (teen: string): Deno.KvKey => ["supervision", teen],
  /** Under this, oldest first: `[…, at, player]` for each who grew up here. */
  honours: (): Deno.KvKey => ["honour_board"],
  /** The `at` of a player's row on the honour board. */
  honouredAt: (player: string): Deno.KvKey => ["honoured_at", player],
};

/** For a parent, a child or a teenager alike. */
export function ownedBy(player: string): Deno.KvKey[] {
  return [
    keys.family(player),
    keys.pin(player),
    keys.child(player),
    keys.screenTime(player),
    keys.supervision(player),
    keys.honouredAt(player),
  ];
}

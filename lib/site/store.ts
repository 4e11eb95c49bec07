export type Period = "day" | "week" | "month";

export const keys = {
  /** The `SiteOptions`. */
  options: (): Deno.KvKey => ["site_options"],
  /** Under this, by the period's name and then by what is counted: a `KvU64`. */
  counts: (period: Period): Deno.KvKey => ["count", period],
  /** Under this: daily sums that an upgraded store may hold, and that nothing reads. */
  unreadCounts: (): Deno.KvKey => ["borrowed"],
  /** Under this, by player: a `Tag`. */
  tags: (): Deno.KvKey => ["name_tag"],
  tag: (player: string): Deno.KvKey => [...keys.tags(), player],
  /** The bytes of an owner's picture. */
  portrait: (player: string): Deno.KvKey => ["portrait", player],
  /** Under this, by player: a `Caller`, while household mode is on. */
  callers: (): Deno.KvKey => ["household"],
  caller: (player: string): Deno.KvKey => [...keys.callers(), player],
};

export function ownedBy(player: string): Deno.KvKey[] {
  return [keys.tag(player), keys.portrait(player), keys.caller(player)];
}

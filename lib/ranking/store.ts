export const keys = {
  members: (): Deno.KvKey => ["ranking"],
  /** All that can be worked out from the members. */
  indexes: (): Deno.KvKey[] => [["ranking_row"], ["ranking_count"]],
  /** A `Member`. */
  member: (player: string): Deno.KvKey => ["ranking", player],
  /** Under this, best first: `[…, -score, player]`. */
  rows: (table: string): Deno.KvKey => ["ranking_row", table],
  /** Under this, by bucket: how many listed scores fall in it. See `counts.ts`. */
  counts: (table: string, level: number): Deno.KvKey => ["ranking_count", table, level],
  /** Under this, by player: accounts that time alone may let in. */
  waiting: (): Deno.KvKey => ["ranking_waiting"],
  /** Under this, by month: every season with a row. It is 1 once its badges are given. */
  seasons: (): Deno.KvKey => ["ranking_season"],
};

export interface Standing {
  score: number;
  listed: boolean;
}

/** A player's scores in every table. A guest has one too, unlisted. */
export interface Member {
  eligible: boolean;
  /** Not eligible yet, and listed under `keys.waiting()`. */
  waits: boolean;
  /** Out of the open tables until then, for fair play. */
  heldUntil: number;
  standings: Record<string, Standing>;
  /** The country that they chose to play for. Its table mirrors their cups. */
  country?: string;
}

export const NEWCOMER: Member = { eligible: false, waits: false, heldUntil: 0, standings: {} };

export function ownedBy(player: string): Deno.KvKey[] {
  return [keys.member(player), [...keys.waiting(), player]];
}

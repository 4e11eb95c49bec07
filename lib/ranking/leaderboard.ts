import { withRanks } from "@/lib/games/ranking.ts";
import { getAll } from "@/lib/platform/kv.ts";
import { mayBeRanked, type Profile, profileOf } from "@/lib/players/profile.ts";
import { keys as playerKeys } from "@/lib/players/store.ts";
import { placeOf } from "./counts.ts";
import { memberOf } from "./member.ts";
import { keys } from "./store.ts";
import type { Timed } from "./tables.ts";

export const TOP_SHOWN = 100;

export interface Row {
  player: string;
  score: number;
  /** Ties share: 1, 1, 3. */
  rank: number;
}

export interface Leaderboard {
  top: (Row & { name: string })[];
  /** The viewer's score, and their place if they are listed. */
  yours: { score: number; rank: number | null };
}

export async function topOf(kv: Deno.Kv, table: string): Promise<Row[]> {
  const rows = kv.list({ prefix: keys.rows(table) }, { limit: TOP_SHOWN });
  const scores = await Array.fromAsync(
    rows,
    ({ key }) => ({ player: String(key.at(-1)), score: -Number(key.at(-2)) }),
  );
  return withRanks(scores, (a, b) => b.score - a.score);
}

export async function leaderboard(
  kv: Deno.Kv,
  table: string,
  viewer: string,
): Promise<Leaderboard> {
  const [rows, member] = await Promise.all([topOf(kv, table), memberOf(kv, viewer)]);
  const { score = 0, listed = false } = member.standings[table] ?? {};
  const [profiles, rank] = await Promise.all([
    getAll<Profile>(kv, rows.map(({ player }) => playerKeys.profile(player))),
    listed && score > 0 ? placeOf(kv, table, score) : null,
  ]);
  return {
    top: rows.map((row, n) => ({ ...row, name: profiles[n]?.value?.name ?? "" })),
    yours: { score, rank },
  };
}

export type WhyUnranked = "guest" | "no_age" | "young" | "held";

/** What keeps a player out of the open tables, or `null`. */
export async function whyUnranked(
  { kv, clock }: Timed,
  player: string,
): Promise<WhyUnranked | null> {
  const [profile, { heldUntil }] = await Promise.all([profileOf(kv, player), memberOf(kv, player)]);
  if (heldUntil > clock.now()) return "held";
  if (mayBeRanked(profile, clock.now())) return null;
  return !profile ? "guest" : profile.birthMonth ? "young" : "no_age";
}

import { getAll } from "@/lib/platform/kv.ts";
import { keys } from "./store.ts";

export const ACCOUNT_AGE = 13;
export const INDEPENDENT_AGE = 16;

/** What any feature may know about a player who has an account. */
export interface Profile {
  name: string;
  /** As "2009-04"; `null` when it was not given. */
  birthMonth: string | null;
  hasParent: boolean;
  createdAt: number;
  /** Support replaced the name, and the player has not chosen another yet. */
  isNameReset?: boolean;
}

/** `null` for a guest. */
export async function profileOf(kv: Deno.Kv, player: string): Promise<Profile | null> {
  return (await kv.get<Profile>(keys.profile(player))).value;
}

/** Whole years. A birthday counts once its month is over, so nobody passes for older. */
export function ageAt(birthMonth: string, now: number): number {
  const [year = NaN, month = NaN] = birthMonth.split("-").map(Number);
  const today = new Date(now);
  return today.getUTCFullYear() - year - (today.getUTCMonth() + 1 > month ? 0 : 1);
}

/** The one rule for every public table: 16 and over, or 13 to 15 with a linked parent. */
export function mayBeRanked(profile: Profile | null, now: number): boolean {
  if (!profile?.birthMonth) return false;
  return ageAt(profile.birthMonth, now) >= (profile.hasParent ? ACCOUNT_AGE : INDEPENDENT_AGE);
}

/** The names of those among some ids who have an account. */
export async function namesOf(kv: Deno.Kv, ids: string[]): Promise<Map<string, string>> {
  const entries = await getAll<Profile>(kv, [...new Set(ids)].map(keys.profile));
  return new Map(
    entries.flatMap(({ key, value }) => value ? [[String(key.at(-1)), value.name]] : []),
  );
}

import type { Profile } from "@/lib/players/profile.ts";
import { keys as playerKeys } from "@/lib/players/store.ts";
import type { Family } from "./family.ts";
import { keys } from "./store.ts";

/** Ties a teenager's account to a parent. While it lasts, their profile has `hasParent`. */
export interface Supervision {
  family: string;
  since: number;
  /** The account was one of the family's child profiles. Before 16, only the parent can end it. */
  hasGrownUpHere: boolean;
  /** When independence was asked for. */
  askedAt: number | null;
}

export async function supervisionOf(kv: Deno.Kv, teen: string): Promise<Supervision | null> {
  return (await kv.get<Supervision>(keys.supervision(teen))).value;
}

/** Gives the family to save. Refresh the teenager's rankings after the commit. */
export async function planSupervisionEnd(
  kv: Deno.Kv,
  commit: Deno.AtomicOperation,
  family: Family,
  teen: string,
): Promise<Family> {
  const profile = await kv.get<Profile>(playerKeys.profile(teen));
  commit.check(profile).delete(keys.supervision(teen));
  if (profile.value) commit.set(profile.key, { ...profile.value, hasParent: false });
  return { ...family, teens: family.teens.filter((id) => id !== teen) };
}

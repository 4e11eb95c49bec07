import type { ChildSubject } from "@/lib/bank/taxonomy.ts";
import { childEntry } from "@/lib/family/child.ts";
import { CONFLICT, getAll, retrying } from "@/lib/platform/kv.ts";
import { at, range } from "@/lib/platform/list.ts";
import { hash32 } from "@/lib/text/hash.ts";
import type { Learner } from "./learner.ts";
import { keys } from "./store.ts";

export const TOP_LEVEL = 5;
const MOST_REMEMBERED = 1500;

/** A child's way through one subject. */
export interface Trail {
  /** From 1. */
  level: number;
  /** Hashes of the facts answered, oldest first. */
  seen: number[];
}

export const NEW_TRAIL: Trail = { level: 1, seen: [] };

export async function trailsOf(
  kv: Deno.Kv,
  { id, band }: Pick<Learner, "id" | "band">,
  subjects: readonly ChildSubject[],
): Promise<Trail[]> {
  const stored = await getAll<Trail>(kv, subjects.map((subject) => keys.trail(id, band, subject)));
  return stored.map(({ value }) => value ?? NEW_TRAIL);
}

export function withSeen(trail: Trail, fact: string): Trail {
  const hash = hash32(fact);
  const seen = [...trail.seen.filter((other) => other !== hash), hash];
  return { ...trail, seen: seen.slice(-MOST_REMEMBERED) };
}

/** For questions dealt outside a lesson, so that they too wait their turn to come again. */
export async function recordMet(
  kv: Deno.Kv,
  { id, band }: Pick<Learner, "id" | "band">,
  met: { subject: ChildSubject; fact: string }[],
): Promise<void> {
  const bySubject = [...Map.groupBy(met, ({ subject }) => subject)];
  await retrying(async () => {
    const profile = await childEntry(kv, id);
    if (!profile) return true;
    const stored = await getAll<Trail>(
      kv,
      bySubject.map(([subject]) => keys.trail(id, band, subject)),
    );
    const commit = kv.atomic().check(profile, ...stored);
    for (const [n, { key, value }] of stored.entries()) {
      const facts = at(bySubject, n)[1].map(({ fact }) => fact);
      commit.set(key, facts.reduce(withSeen, value ?? NEW_TRAIL));
    }
    return (await commit.commit()).ok || CONFLICT;
  });
}

/** Four in five right at the first try is a level up; under two in five is a level down. */
export function afterLesson(trail: Trail, right: number, asked: number): Trail {
  const change = right / asked >= 0.8 ? 1 : right / asked < 0.4 ? -1 : 0;
  return { ...trail, level: Math.min(TOP_LEVEL, Math.max(1, trail.level + change)) };
}

/** How hard each of a lesson's questions is, from 0 to 1. It climbs through two levels' worth. */
export function heightsAt(level: number, length: number): number[] {
  return range(length).map((n) => (level - 1 + 2 * n / Math.max(1, length - 1)) / (TOP_LEVEL + 1));
}

// The family's own table. Nothing here reaches the ledger or a ranking.
import { type Family, familyOf } from "@/lib/family/family.ts";
import { keys as familyKeys } from "@/lib/family/store.ts";
import type { Standing } from "@/lib/games/game.ts";
import { withRanks } from "@/lib/games/ranking.ts";
import { keys } from "@/lib/kids/store.ts";
import { CONFLICT, getAll, retrying } from "@/lib/platform/kv.ts";

export interface Line {
  played: number;
  wins: number;
  points: number;
}

type Stored = Line & { lastPlay: string };

const NO_LINE: Line = { played: 0, wins: 0, points: 0 };

function keyOf(family: string, member: string): Deno.KvKey {
  return [...keys.contestRecord(member), family];
}

/** Counts a member's finished contest once. A first place with no points is no win. */
export async function recordResult(
  kv: Deno.Kv,
  { family, member, play }: { family: string; member: string; play: string },
  { rank, score }: Standing,
): Promise<void> {
  await retrying(async () => {
    const [group, stored] = await kv.getMany<[Family, Stored]>([
      familyKeys.family(family),
      keyOf(family, member),
    ]);
    // Whoever has been deleted or has left since the last answer gets no line.
    const members = group.value ? [family, ...group.value.children, ...group.value.teens] : [];
    if (!members.includes(member) || stored.value?.lastPlay === play) return true;
    const { played, wins, points } = stored.value ?? NO_LINE;
    const record: Stored = {
      played: played + 1,
      wins: wins + Number(rank === 1 && score > 0),
      points: points + score,
      lastPlay: play,
    };
    const commit = kv.atomic().check(group, stored).set(stored.key, record);
    return (await commit.commit()).ok || CONFLICT;
  });
}

/** Those of `members` who have played, by wins and then by points. */
export async function familyTable<Member extends { id: string }>(
  kv: Deno.Kv,
  family: string,
  members: Member[],
): Promise<(Member & Line & { rank: number })[]> {
  const stored = await getAll<Stored>(kv, members.map(({ id }) => keyOf(family, id)));
  const rows = members.flatMap((member, n) => {
    const { played, wins, points } = stored[n]?.value ?? NO_LINE;
    return played > 0 ? [{ ...member, played, wins, points }] : [];
  });
  return withRanks(rows, (a, b) => b.wins - a.wins || b.points - a.points);
}

/** For a member who leaves the family. */
export function dropLine(commit: Deno.AtomicOperation, family: string, member: string): void {
  commit.delete(keyOf(family, member));
}

/** Removes the open room's pointer and the lines of the members whose accounts outlive a family. */
export async function eraseFamilyTable(kv: Deno.Kv, parent: string): Promise<void> {
  const family = await familyOf(kv, parent);
  if (!family) return;
  const commit = kv.atomic().delete(keys.familyRoom(parent));
  for (const member of [parent, ...family.teens]) dropLine(commit, parent, member);
  await commit.commit();
}

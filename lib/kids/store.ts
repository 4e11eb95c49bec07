export const keys = {
  all: (child: string): Deno.KvKey => ["kid", child],
  totals: (child: string): Deno.KvKey => ["kid", child, "totals"],
  days: (child: string): Deno.KvKey => ["kid", child, "day"],
  tasks: (child: string): Deno.KvKey => ["kid", child, "task"],
  /** The level reached and the facts met lately, in one subject of one band. */
  trail: (child: string, band: string, subject: string): Deno.KvKey => [
    "kid",
    child,
    "trail",
    band,
    subject,
  ],
  /** The lesson, challenge or game under way. It holds answers, so no export shows it. */
  activity: (child: string): Deno.KvKey => ["kid_activity", child],
  /** Under it, by family: a member's line in the family table. Adults have one too. */
  contestRecord: (member: string): Deno.KvKey => ["contest_record", member],
  /** The code of a family's open room. */
  familyRoom: (parent: string): Deno.KvKey => ["family_room", parent],
};

/** For a child or a grown-up alike. */
export function ownedBy(player: string): Deno.KvKey[] {
  return [
    keys.all(player),
    keys.activity(player),
    keys.contestRecord(player),
    keys.familyRoom(player),
  ];
}

import { CONFLICT, deleteUnder, retrying } from "@/lib/platform/kv.ts";
import { mayBeRanked, profileOf } from "@/lib/players/profile.ts";
import { recount } from "./counts.ts";
import { keys, type Member, NEWCOMER, type Standing } from "./store.ts";
import { countryTable, CUPS_TABLE, isOpen, monthOfTable, type Timed } from "./tables.ts";

export type Apply = (commit: Deno.AtomicOperation) => void;

export async function memberOf(kv: Deno.Kv, player: string): Promise<Member> {
  return (await kv.get<Member>(keys.member(player))).value ?? NEWCOMER;
}

function listedScore(standing: Standing | undefined): number | null {
  return standing?.listed && standing.score > 0 ? standing.score : null;
}

/** The writes that take the rows and the counts from one state of a member to the next. */
function reindex(
  commit: Deno.AtomicOperation,
  player: string,
  before: Member,
  after: Member,
): void {
  for (const table of Object.keys({ ...before.standings, ...after.standings })) {
    const [from, to] = [listedScore(before.standings[table]), listedScore(after.standings[table])];
    if (from === to) continue;
    recount(commit, table, from, to);
    if (from !== null) commit.delete([...keys.rows(table), -from, player]);
    if (to !== null) commit.set([...keys.rows(table), -to, player], true);
    const month = monthOfTable(table);
    if (from === null && month) commit.sum([...keys.seasons(), month], 0n);
  }
}

function rewrite(player: string, stored: Deno.KvEntryMaybe<Member>, after: Member): Apply {
  return (commit) =>
    reindex(commit.check(stored).set(stored.key, after), player, stored.value ?? NEWCOMER, after);
}

function mirrored(member: Member): Member {
  const { country, standings } = member;
  const cups = standings[CUPS_TABLE];
  if (!country || !cups) return member;
  return { ...member, standings: { ...standings, [countryTable(country)]: cups } };
}

/** Plans a change of scores, by table. Only the ledger calls it. */
export async function planScores(
  services: Timed,
  player: string,
  gains: Record<string, number>,
  heldUntil?: number,
): Promise<Apply> {
  const stored = await services.kv.get<Member>(keys.member(player));
  const member = stored.value ?? NEWCOMER;
  const standings = { ...member.standings };
  for (const [table, gain] of Object.entries(gains)) {
    const { score, listed } = standings[table] ?? { score: 0, listed: member.eligible };
    standings[table] = { score: Math.max(0, score + gain), listed };
  }
  return rewrite(
    player,
    stored,
    mirrored({ ...member, standings, heldUntil: heldUntil ?? member.heldUntil }),
  );
}

/** Plans bringing a player's rows in line with their profile and with a hold. `null` if they are. */
export async function planRefresh(
  services: Timed,
  player: string,
  heldUntil?: number,
): Promise<Apply | null> {
  const { kv, clock } = services;
  const stored = await kv.get<Member>(keys.member(player));
  const profile = await profileOf(kv, player);
  const member = stored.value ?? NEWCOMER;
  const hold = heldUntil ?? member.heldUntil;
  const eligible = mayBeRanked(profile, clock.now()) && hold <= clock.now();
  const waits = !eligible && Boolean(profile?.birthMonth);
  if (eligible === member.eligible && hold === member.heldUntil && waits === member.waits) {
    return null;
  }

  const open = Object.entries(member.standings).filter(([table]) => isOpen(services, table))
    .map(([table, { score }]) => [table, { score, listed: eligible }]);
  const apply = rewrite(player, stored, {
    ...member,
    eligible,
    waits,
    heldUntil: hold,
    standings: { ...member.standings, ...Object.fromEntries(open) },
  });
  return (commit) => {
    apply(commit);
    if (waits) commit.set([...keys.waiting(), player], true);
    else commit.delete([...keys.waiting(), player]);
  };
}

function commitPlan(kv: Deno.Kv, plan: () => Promise<Apply | null>): Promise<void> {
  return retrying(async () => {
    const apply = await plan();
    if (!apply) return;
    const commit = kv.atomic();
    apply(commit);
    return (await commit.commit()).ok ? undefined : CONFLICT;
  });
}

/** Call it after anything that may change whether a player is ranked. */
export function refreshRankings(services: Timed, player: string): Promise<void> {
  return commitPlan(services.kv, () => planRefresh(services, player));
}

/** Moves a player's cups to a country's table, or with none out of every country's. */
export function chooseCountry({ kv }: Timed, player: string, country?: string): Promise<void> {
  return commitPlan(kv, async () => {
    const stored = await kv.get<Member>(keys.member(player));
    const member = stored.value ?? NEWCOMER;
    const { [countryTable(member.country ?? "")]: _, ...standings } = member.standings;
    return rewrite(player, stored, mirrored({ ...member, standings, country }));
  });
}

/** Lets in those who have come of age, or whose spell out of the rankings is over. */
export async function admitWaiting(services: Timed): Promise<void> {
  for await (const { key } of services.kv.list({ prefix: keys.waiting() })) {
    await refreshRankings(services, String(key.at(-1)));
  }
}

/** Writes every row and count again from the members. Nothing else may be writing. */
export async function rebuildRankings(kv: Deno.Kv): Promise<void> {
  for (const prefix of keys.indexes()) await deleteUnder(kv, { prefix });
  for await (const { key, value } of kv.list<Member>({ prefix: keys.members() })) {
    const commit = kv.atomic();
    reindex(commit, String(key.at(-1)), NEWCOMER, value);
    await commit.commit();
  }
}

/** Takes a player out of every table, past seasons too. */
export function eraseFromRankings({ kv }: Timed, player: string): Promise<void> {
  return commitPlan(
    kv,
    async () => rewrite(player, await kv.get<Member>(keys.member(player)), NEWCOMER),
  );
}

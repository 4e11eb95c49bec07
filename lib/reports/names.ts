import { audit } from "@/lib/audit/audit.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import type { Basics } from "@/lib/platform/basics.ts";
import { DAY } from "@/lib/platform/clock.ts";
import { CONFLICT, retrying } from "@/lib/platform/kv.ts";
import { fingerprint } from "@/lib/platform/secret.ts";
import { authorityOver } from "@/lib/staff/authority.ts";
import { fold } from "@/lib/text/fold.ts";
import { nameKeys } from "./name_store.ts";
import { type Sender, senderLimit } from "./senders.ts";

export const NAME_REPORT_RATES = {
  player: { burst: 10, perMinute: 10 / 60 },
  address: { burst: 60, perMinute: 1 },
};
const KEPT_MS = 90 * DAY;
const MOST_READ = 500;

export type Sighting = "rankings" | "duel" | "room";

export interface Named {
  player: string;
  name: string;
}

/** All the reports of one name of one player. It does not say who sent them. */
export interface NameReport extends Named {
  seenIn: Sighting;
  count: number;
  since: number;
}

const maySend = senderLimit(NAME_REPORT_RATES);

function idOf({ player, name }: Named): string {
  return fingerprint(`${player} ${fold(name)}`);
}

function reportKey(named: Named): Deno.KvKey {
  return [...nameKeys.about(named.player), idOf(named)];
}

/** A second report from one sender counts for nothing. */
export async function reportName(
  { kv, clock }: Basics,
  sender: Sender,
  named: Named,
  seenIn: Sighting,
): Promise<Refusal | null> {
  if (!maySend(clock, sender)) return refuse("too_many_name_reports");
  return await retrying(async () => {
    const [sent, stored] = await kv.getMany<[true, NameReport]>([
      [...nameKeys.sentBy(sender.player), idOf(named)],
      reportKey(named),
    ]);
    if (sent.value) return null;
    const known = stored.value ?? { ...named, seenIn, count: 0, since: clock.now() };
    const { ok } = await kv.atomic().check(sent, stored)
      .set(sent.key, true, { expireIn: KEPT_MS })
      .set(stored.key, { ...known, count: known.count + 1 }, { expireIn: KEPT_MS })
      .commit();
    return ok ? null : CONFLICT;
  });
}

/** The most reported first, then the oldest. With a player, only theirs. */
export async function reportedNames(kv: Deno.Kv, player?: string): Promise<NameReport[]> {
  const prefix = player ? nameKeys.about(player) : nameKeys.all();
  const list = kv.list<NameReport>({ prefix }, { limit: MOST_READ });
  return (await Array.fromAsync(list, ({ value }) => value))
    .sort((a, b) => b.count - a.count || a.since - b.since);
}

/** Adds the closing of a report to the commit of its verdict. */
export async function closeReport(
  kv: Deno.Kv,
  commit: Deno.AtomicOperation,
  actor: string,
  named: Named,
): Promise<Refusal | null> {
  const authority = await authorityOver(kv, actor, named.player);
  if (authority instanceof Refusal) return authority;
  const stored = await kv.get<NameReport>(reportKey(named));
  commit.check(stored, ...authority).delete(stored.key);
  return stored.value ? null : refuse("case_changed");
}

export function dismissName(
  { kv, clock }: Basics,
  actor: string,
  named: Named,
): Promise<Refusal | null> {
  return retrying(async () => {
    const commit = kv.atomic();
    const refusal = await closeReport(kv, commit, actor, named);
    if (refusal) return refusal;
    const act = { actor, act: "name_kept", target: named.player, result: "done" };
    audit(commit, { ...act, after: { name: named.name } }, clock.now());
    return (await commit.commit()).ok ? null : CONFLICT;
  });
}

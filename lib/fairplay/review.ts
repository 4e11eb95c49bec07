import { z } from "zod";
import { audit } from "@/lib/audit/audit.ts";
import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { balancesOf, type Change, planPosting } from "@/lib/ledger/ledger.ts";
import { CONFLICT, retrying } from "@/lib/platform/kv.ts";
import { memberOf, planRefresh, refreshRankings } from "@/lib/ranking/member.ts";
import { countryTable, type Timed } from "@/lib/ranking/tables.ts";
import { shortText } from "@/lib/text/name.ts";
import { type Cancelled, type Case, heldUntil, standing, storeCase } from "./case.ts";
import { keys } from "./store.ts";

export const MAX_REASON_LENGTH = 1000;
const QUEUE_SHOWN = 20;

export const decisionSchema = z.object({
  player: z.string().max(64),
  /** Of the case as the moderator saw it, so that two moderators cannot both decide it. */
  version: z.string().max(40),
  verdict: z.enum(["clear", "cancel", "reject"]),
  reason: z.string(),
});
export type Decision = z.infer<typeof decisionSchema>;

export interface WaitingCase extends Case {
  player: string;
  version: string;
}

export function mayAppeal(known: Case | null): known is Case {
  return known !== null && known.step !== "cleared" && known.appeal === null;
}

export function verdictsFor({ step, appeal }: Case): Decision["verdict"][] {
  return step === "in_review"
    ? ["clear", "cancel"]
    : appeal?.state === "open"
    ? ["clear", "reject"]
    : [];
}

export function appeal(
  { kv, clock }: Timed,
  player: string,
  typed: string,
): Promise<Refusal | null> {
  return retrying(async () => {
    const stored = await kv.get<Case>(keys.case(player));
    const known = standing(stored.value, clock.now());
    if (!mayAppeal(known)) return refuse("nothing_to_appeal");
    const text = shortText(typed, MAX_REASON_LENGTH);
    if (text === null) return refuse("bad_text", { max: MAX_REASON_LENGTH });
    const commit = kv.atomic().check(stored);
    storeCase(commit, player, { ...known, appeal: { text, state: "open" } });
    return (await commit.commit()).ok ? null : CONFLICT;
  });
}

/** The cases that have waited longest. */
export async function waitingCases(kv: Deno.Kv): Promise<WaitingCase[]> {
  const queue = await Array.fromAsync(kv.list<number>({ prefix: keys.queue() }));
  const players = queue.sort((a, b) => a.value - b.value).slice(0, QUEUE_SHOWN).map(({ key }) =>
    String(key.at(-1))
  );
  const cases = await Promise.all(players.map(async (player) => {
    const { value, versionstamp } = await kv.get<Case>(keys.case(player));
    return value && versionstamp ? [{ ...value, player, version: versionstamp }] : [];
  }));
  return cases.flat();
}

async function resultsOf(kv: Deno.Kv, player: string): Promise<Cancelled> {
  const { standings, country = "" } = await memberOf(kv, player);
  // A country's table follows the cups by itself, and the player may choose another meanwhile.
  const scores = Object.entries(standings).filter(([table]) => table !== countryTable(country))
    .map(([table, { score }]) => [table, score]);
  return {
    ...await balancesOf(kv, player, ["competition", "survival", "cups"]),
    scores: Object.fromEntries(scores),
  };
}

type Correction = Pick<Change, "changes" | "tables">;

function takingAway({ competition, survival, cups = 0, scores }: Cancelled): Correction {
  const tables = Object.entries(scores).map(([table, score]) => [table, -score]);
  return {
    changes: { competition: -competition, survival: -survival, cups: -cups },
    tables: Object.fromEntries(tables),
  };
}

function givingBack(cancelled: Cancelled, current: Cancelled): Correction {
  // A survival score is a record, so the better of the two stands.
  const survival = Math.max(0, cancelled.survival - current.survival);
  return {
    changes: { competition: cancelled.competition, survival, cups: cancelled.cups ?? 0 },
    tables: { ...cancelled.scores, survival },
  };
}

function outcomeOf(
  known: Case,
  verdict: Decision["verdict"],
  results: Cancelled,
  now: number,
): [Case, Correction | null] {
  if (verdict === "reject") {
    return [{ ...known, appeal: { text: known.appeal?.text ?? "", state: "rejected" } }, null];
  }
  const decided = { ...known, since: now, appeal: null };
  if (verdict === "cancel") {
    return [{ ...decided, step: "cancelled", cancelled: results }, takingAway(results)];
  }
  // Clearing a later finding does not undo a cancellation that nobody appealed.
  const restores = known.appeal?.state === "open" && known.cancelled;
  return [
    { ...decided, step: "cleared", cancelled: null },
    restores ? givingBack(restores, results) : null,
  ];
}

/** A moderator's verdict. The case, any correction of the ledger and the audit entry commit together. */
export function decide(
  services: Timed,
  moderator: string,
  decision: Decision,
): Promise<Refusal | null> {
  const { kv, clock } = services;
  const { player, version, verdict } = decision;
  return retrying(async () => {
    const reason = shortText(decision.reason, MAX_REASON_LENGTH);
    if (reason === null) return refuse("bad_text", { max: MAX_REASON_LENGTH });
    if (moderator === player) return refuse("own_case");
    const stored = await kv.get<Case>(keys.case(player));
    if (
      !stored.value || stored.versionstamp !== version ||
      !verdictsFor(stored.value).includes(verdict)
    ) {
      return refuse("case_changed");
    }
    const [next, correction] = outcomeOf(
      stored.value,
      verdict,
      await resultsOf(kv, player),
      clock.now(),
    );
    const event = `fair_play:${verdict}:${version}`;
    const plan = correction &&
      await planPosting(services, { player, event, ...correction, heldUntil: heldUntil(next) });
    if (typeof plan === "string") return CONFLICT;

    const commit = kv.atomic().check(stored);
    storeCase(commit, player, next);
    (plan ? plan.apply : await planRefresh(services, player, heldUntil(next)))?.(commit);
    const act = { actor: moderator, act: `fair_play_${verdict}`, target: player, result: "done" };
    audit(commit, {
      ...act,
      before: { step: stored.value.step },
      after: { step: next.step, reason, ...correction?.changes },
    }, clock.now());
    if (!(await commit.commit()).ok) return CONFLICT;
    await refreshRankings(services, player);
    return null;
  });
}

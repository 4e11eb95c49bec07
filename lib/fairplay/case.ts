import { DAY } from "@/lib/platform/clock.ts";
import type { Finding } from "./patterns.ts";
import { keys } from "./store.ts";

export const SPELL_MS = 7 * DAY;
/** A warning or a spell is forgotten after this long with no new finding. */
export const LAPSE_MS = 90 * DAY;
const FINDINGS_KEPT = 10;

export type Step = "warned" | "held" | "in_review" | "cancelled" | "cleared";

export interface Cancelled {
  competition: number;
  survival: number;
  /** Older cases have none: they left the balance as it was. */
  cups?: number;
  /** By table. */
  scores: Record<string, number>;
}

export interface Case {
  step: Step;
  /** When it came to this step. */
  since: number;
  findings: (Finding & { at: number })[];
  /** One for each step. */
  appeal: { text: string; state: "open" | "rejected" } | null;
  /** What a moderator last took away, kept so that an appeal can give it back. */
  cancelled: Cancelled | null;
}

const NEXT_STEP: Record<Step, Step> = {
  cleared: "warned",
  warned: "held",
  held: "in_review",
  in_review: "in_review",
  cancelled: "in_review",
};

/** The case, unless it has lapsed. */
export function standing(known: Case | null, now: number): Case | null {
  return known && (needsModerator(known) || now - known.since < LAPSE_MS) ? known : null;
}

export function needsModerator({ step, appeal }: Case): boolean {
  return step === "in_review" || appeal?.state === "open";
}

/** One step further: a warning, then a spell out of the rankings, then a review. */
export function escalate(known: Case | null, finding: Finding, now: number): Case {
  const live = standing(known, now);
  const step = NEXT_STEP[live?.step ?? "cleared"];
  const keepsAppeal = step === live?.step || live?.appeal?.state === "open";
  return {
    step,
    since: step === live?.step ? live.since : now,
    findings: [...live?.findings ?? [], { ...finding, at: now }].slice(-FINDINGS_KEPT),
    appeal: keepsAppeal ? live?.appeal ?? null : null,
    cancelled: live?.cancelled ?? null,
  };
}

/** Until when a case keeps its player out of the rankings. */
export function heldUntil({ step, since }: Case): number {
  return step === "in_review" ? Number.MAX_SAFE_INTEGER : step === "held" ? since + SPELL_MS : 0;
}

export function storeCase(commit: Deno.AtomicOperation, player: string, next: Case): void {
  commit.set(keys.case(player), next);
  if (needsModerator(next)) commit.set([...keys.queue(), player], next.since);
  else commit.delete([...keys.queue(), player]);
}

export async function caseOf(kv: Deno.Kv, player: string, now: number): Promise<Case | null> {
  return standing((await kv.get<Case>(keys.case(player))).value, now);
}

// Loads a position, applies a rule, and stores all that follows from it in one commit.
import { grantBadge } from "@/lib/badges/badges.ts";
import type { BankServices } from "@/lib/bank/bank.ts";
import { Dry } from "@/lib/bank/windows/draw.ts";
import { type Hold, holdsIn, LOCK_MS, type Planned } from "@/lib/bank/windows/holds.ts";
import { logAnswer } from "@/lib/fairplay/log.ts";
import type { Lang } from "@/lib/i18n/lang.ts";
import { Refusal } from "@/lib/i18n/refusal.ts";
import { balancesOf, planPosting } from "@/lib/ledger/ledger.ts";
import { dayOf } from "@/lib/platform/days.ts";
import { CONFLICT, retrying } from "@/lib/platform/kv.ts";
import { at } from "@/lib/platform/list.ts";
import { profileOf } from "@/lib/players/profile.ts";
import { countIn } from "@/lib/site/counts.ts";
import { hash32 } from "@/lib/text/hash.ts";
import type { Action } from "./action.ts";
import type { Attempt, Open, Step } from "./attempt.ts";
import { metricsOf } from "./metrics.ts";
import type { Mode } from "./mode.ts";
import { expire, type Move, move, type Position } from "./moves.ts";
import { dueAt, timingFor } from "./question.ts";
import { show } from "./show.ts";
import { keys } from "./store.ts";

interface Loaded<Progress> extends Position<Progress> {
  mode: Mode<Progress>;
  player: string;
  /** The attempt's and the progress's, for the commit to check. */
  entries: Deno.KvEntryMaybe<unknown>[];
}

/** Where a player stands, with no time-out judged and no question drawn. */
export async function load<Progress>(
  { kv, clock, settings }: BankServices,
  player: string,
  mode: Mode<Progress>,
): Promise<Loaded<Progress>> {
  const entries = await kv.getMany<[Attempt, Progress]>([
    keys.attempt(player, mode.slot),
    keys.progress(player, mode.name),
  ]);
  // Read second: a move that changes them meanwhile also fails the check of the entries.
  const balances = await balancesOf(kv, player, mode.accounts);
  const [{ value: stored }, { value: progress }] = entries;
  const now = clock.now();
  const standing = { progress: progress ?? mode.fresh, balances, now, today: dayOf(now, settings) };
  const attempt = stored && !mode.hasLapsed?.(stored, standing) ? stored : null;
  return { mode, attempt, standing, player, entries };
}

/** What becomes of an open question's reservation. After a time-out it has lapsed already. */
async function planHold(
  { kv }: BankServices,
  { player, now }: { player: string; now: number },
  open: Open,
  step: Step,
): Promise<Planned[]> {
  if (step.phase === "reveal" && step.verdict === "timeout") return [];
  const holds = holdsIn(kv);
  const entry = await holds.read(hash32(open.prompt.fact));
  const change: Partial<Hold> = {};
  if (entry.value?.reservedUntil === dueAt(open)) {
    change.reservedUntil = step.phase === "question" ? dueAt(step.open) : 0;
  }
  if (step.phase === "reveal" && step.chosen !== null && await profileOf(kv, player)) {
    change.lockedUntil = now + LOCK_MS;
  }
  return [holds.plan(entry, change)];
}

/** Whether it was stored. If not, another request came first. */
async function store<Progress>(
  services: BankServices,
  { mode, attempt: before, standing: { now }, player, entries }: Loaded<Progress>,
  { attempt, progress, changes = {}, event, badges = [] }: Move<Progress>,
  given: Planned[] = [],
): Promise<boolean> {
  const commit = services.kv.atomic().check(...entries)
    .set(keys.attempt(player, mode.slot), attempt);
  if (progress) commit.set(keys.progress(player, mode.name), progress);
  const plans = [...given];
  const { step } = attempt;
  if (before?.step.phase === "question") {
    const { open } = before.step;
    if (mode.isWindowed) plans.push(...await planHold(services, { player, now }, open, step));
    if (mode.name !== "practice" && step.phase === "reveal" && step.chosen !== null) {
      await logAnswer(services, commit, {
        player,
        mode: mode.name,
        question: open.prompt.id,
        right: step.verdict === "right",
        elapsedMs: now - open.shownAt,
      });
    }
  }
  for (const metric of metricsOf(mode.name, before, attempt)) countIn(commit, services, metric);
  const amounts = Object.entries(changes).filter(([, amount]) => amount !== 0);
  if (amounts.length > 0) {
    const posting = await planPosting(services, {
      player,
      event: event ?? `${mode.slot}:${attempt.id}:${attempt.turn}`,
      changes: Object.fromEntries(amounts),
    });
    if (typeof posting === "string") return false;
    plans.push(posting);
  }
  for (const badge of badges) grantBadge(commit, player, badge, now);
  for (const plan of plans) plan.apply(commit);
  const { ok } = await commit.commit();
  if (!ok) return false;
  plans.forEach((plan) => plan.landed?.());
  if (before?.step.phase === "question" && step.phase === "reveal" && step.chosen !== null) {
    const { prompt, order, removed } = step.open;
    // With two options gone, a pick says little about the question.
    if (removed.length === 0) services.answers.note(prompt, at(order, step.chosen));
  }
  return true;
}

async function deal<Progress>(
  services: BankServices,
  loaded: Loaded<Progress>,
  { attempt, since, lang }: { attempt: Attempt; since: number; lang: Lang },
): Promise<Attempt | null> {
  const { mode, player, standing: { now } } = loaded;
  const timing = timingFor(mode, since, now);
  const request = { player, lang, attempt, now, reservedUntil: dueAt(timing) };
  const drawn = await mode.draw(services, request);
  const dealt: Attempt = drawn instanceof Dry
    ? { ...attempt, step: { phase: "paused", dry: { returnsAt: drawn.returnsAt } } }
    : show(attempt, drawn.card, timing, services.random);
  const plans = drawn instanceof Dry ? [] : [drawn];
  return await store(services, loaded, { attempt: dealt }, plans) ? dealt : null;
}

/**
 * The position to put on a screen. It judges a question that is overdue, and draws one that was
 * asked for, so that a clock starts only when its question is shown.
 */
export function look<Progress>(
  services: BankServices,
  player: string,
  mode: Mode<Progress>,
  lang: Lang,
): Promise<Position<Progress>> {
  return retrying(async () => {
    const loaded = await load(services, player, mode);
    const { attempt, standing } = loaded;
    const timedOut = expire(loaded);
    if (timedOut) {
      // Whoever stores it, the next try reads the hearts that are left.
      await store(services, loaded, timedOut);
      return CONFLICT;
    }
    if (attempt?.step.phase !== "ready") return { mode, attempt, standing };
    const dealt = await deal(services, loaded, { attempt, since: attempt.step.since, lang });
    return dealt ? { mode, attempt: dealt, standing } : CONFLICT;
  });
}

/** Makes a move. A refusal changes nothing. */
export function act<Progress>(
  services: BankServices,
  player: string,
  mode: Mode<Progress>,
  action: Action,
): Promise<Refusal | undefined> {
  return retrying(async () => {
    const loaded = await load(services, player, mode);
    const outcome = move(loaded, action, services.random);
    if (outcome === null || outcome instanceof Refusal) return outcome ?? undefined;
    return await store(services, loaded, outcome) ? undefined : CONFLICT;
  });
}

import { audit } from "@/lib/audit/audit.ts";
import { DAY } from "@/lib/platform/clock.ts";
import { CONFLICT, retrying } from "@/lib/platform/kv.ts";
import { planRefresh } from "@/lib/ranking/member.ts";
import type { Timed } from "@/lib/ranking/tables.ts";
import { type Case, escalate, heldUntil, storeCase } from "./case.ts";
import { inhumanPattern, RUN_LENGTH, type Timing } from "./patterns.ts";
import { keys } from "./store.ts";

export const LOG_KEPT_MS = 90 * DAY;

export interface LoggedAnswer extends Timing {
  mode: string;
  question: string;
  at: number;
}

/** Judges a full run, in a commit of its own. Gives the run that the next answer joins. */
function judgeRun(services: Timed, player: string): Promise<Deno.KvEntryMaybe<Timing[]>> {
  const { kv, clock } = services;
  return retrying(async () => {
    const [recent, known] = await kv.getMany<[Timing[], Case]>([
      keys.recent(player),
      keys.case(player),
    ]);
    if (!recent.value || recent.value.length < RUN_LENGTH) return recent;
    const commit = kv.atomic().check(recent, known).delete(recent.key);
    const finding = inhumanPattern(recent.value);
    if (finding) {
      const next = escalate(known.value, finding, clock.now());
      storeCase(commit, player, next);
      (await planRefresh(services, player, heldUntil(next)))?.(commit);
      const act = { actor: null, act: "fair_play_flagged", target: player, result: "done" };
      audit(commit, { ...act, before: known.value?.step, after: next.step }, clock.now());
    }
    return (await commit.commit()).ok
      ? { key: recent.key, value: null, versionstamp: null }
      : CONFLICT;
  });
}

/** Adds a scored answer to the commit that stores it. That commit must be retried on a conflict. */
export async function logAnswer(
  services: Timed,
  commit: Deno.AtomicOperation,
  { player, ...answer }: Omit<LoggedAnswer, "at"> & { player: string },
): Promise<void> {
  const recent = await judgeRun(services, player);
  const logged: LoggedAnswer = { ...answer, at: services.clock.now() };
  const run: Timing[] = [...recent.value ?? [], {
    right: answer.right,
    elapsedMs: answer.elapsedMs,
  }];
  commit.check(recent)
    .set(recent.key, run, { expireIn: LOG_KEPT_MS })
    .set([...keys.log(player), logged.at, logged.question], logged, { expireIn: LOG_KEPT_MS });
}

/** Newest first. */
export function latestAnswers(kv: Deno.Kv, player: string, limit: number): Promise<LoggedAnswer[]> {
  const list = kv.list<LoggedAnswer>({ prefix: keys.log(player) }, { reverse: true, limit });
  return Array.fromAsync(list, ({ value }) => value);
}

import type { RoundResult } from "@/lib/games/board/result.ts";
import type { Basics } from "@/lib/platform/basics.ts";
import { CONFLICT, getAll, retrying } from "@/lib/platform/kv.ts";
import { keys } from "./store.ts";

const PAGE_SIZE = 20;

export interface PastRound extends RoundResult {
  id: string;
  finishedAt: number;
}

/** Adds a round to a commit. If an undo makes it finish again, the new result takes its place. */
export async function planResult(
  { kv, clock }: Basics,
  commit: Deno.AtomicOperation,
  { host, id }: { host: string; id: string },
  result: RoundResult,
): Promise<void> {
  const stored = await kv.get<PastRound>(keys.result(id));
  const finishedAt = stored.value?.finishedAt ?? clock.now();
  commit.check(stored)
    .set(stored.key, { ...result, id, finishedAt } satisfies PastRound)
    .set([...keys.history(host), finishedAt, id], id);
}

export function saveResult(
  services: Basics,
  host: string,
  id: string,
  result: RoundResult,
): Promise<void> {
  return retrying(async () => {
    const commit = services.kv.atomic();
    await planResult(services, commit, { host, id }, result);
    return (await commit.commit()).ok ? undefined : CONFLICT;
  });
}

export async function findResult(kv: Deno.Kv, id: string): Promise<PastRound | null> {
  return /^[\w-]{1,40}$/.test(id) ? (await kv.get<PastRound>(keys.result(id))).value : null;
}

/** A page of a host's rounds from before a moment, newest first, and where the next page starts. */
export async function historyOf(
  kv: Deno.Kv,
  host: string,
  before = Infinity,
): Promise<{ rounds: PastRound[]; older: number | null }> {
  const prefix = keys.history(host);
  const list = kv.list<string>({ prefix, end: [...prefix, before] }, {
    reverse: true,
    limit: PAGE_SIZE + 1,
  });
  const wanted = await Array.fromAsync(list, ({ value }) => keys.result(value));
  const found = (await getAll<PastRound>(kv, wanted)).flatMap(({ value }) => value ?? []);
  const rounds = found.slice(0, PAGE_SIZE);
  return { rounds, older: found.length > PAGE_SIZE ? rounds.at(-1)?.finishedAt ?? null : null };
}

/** Where the results of all of a host's rounds are. */
export function resultKeys(kv: Deno.Kv, host: string): Promise<Deno.KvKey[]> {
  const list = kv.list<string>({ prefix: keys.history(host) });
  return Array.fromAsync(list, ({ value }) => keys.result(value));
}

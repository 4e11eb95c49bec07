// The stored counts of answers, and the list of questions that they cast doubt on.
import type { Question } from "@/lib/bank/question.ts";
import { keys } from "@/lib/bank/store.ts";
import { LANGS } from "@/lib/i18n/lang.ts";
import { getAll } from "@/lib/platform/kv.ts";
import { range } from "@/lib/platform/list.ts";
import { type Doubt, doubtAbout, type Picks } from "./verdict.ts";

const MOST_LISTED = 1000;

export interface Doubted {
  category: string;
  id: string;
  doubt: Doubt;
  at: number;
}

export function pickKey({ id, version = 1 }: Question, option: number): Deno.KvKey {
  return keys.picks(id, version, option);
}

function trustKey({ id, version = 1, difficulty }: Question): Deno.KvKey {
  return keys.trusted(id, version, difficulty);
}

export async function picksOn(kv: Deno.Kv, question: Question): Promise<Picks> {
  const options = 1 + Math.max(...LANGS.map((lang) => question[lang]?.wrong.length ?? 0));
  const counts = await getAll<Deno.KvU64>(kv, range(options).map((n) => pickKey(question, n)));
  return counts.map(({ value }) => Number(value?.value ?? 0n));
}

export async function doubtOn(kv: Deno.Kv, { id }: Question): Promise<Doubt | undefined> {
  return (await kv.get<Doubted>([...keys.doubts(), id])).value?.doubt;
}

export function clearDoubt(commit: Deno.AtomicOperation, { id }: Question): void {
  commit.delete([...keys.doubts(), id]);
}

/** A reviewer stands by the question: no doubt is raised again until it changes. */
export function trust(commit: Deno.AtomicOperation, question: Question): void {
  clearDoubt(commit.set(trustKey(question), true), question);
}

/** Lists a question whose counts look wrong, and takes off one whose counts no longer do. */
export async function reconsider(kv: Deno.Kv, question: Question, now: number): Promise<void> {
  const { id, category, difficulty } = question;
  const doubt = doubtAbout(difficulty, await picksOn(kv, question));
  const [listed, trusted] = await kv.getMany<[Doubted, true]>([
    [...keys.doubts(), id],
    trustKey(question),
  ]);
  if (doubt && !trusted.value) {
    const doubted: Doubted = { category, id, doubt, at: listed.value?.at ?? now };
    await kv.atomic().check(trusted).set(listed.key, doubted).commit();
  } else if (listed.value) await kv.delete(listed.key);
}

/** Doubted keys first, then doubted levels, each oldest first. */
export async function doubted(kv: Deno.Kv): Promise<Doubted[]> {
  const entries = kv.list<Doubted>({ prefix: keys.doubts() }, { limit: MOST_LISTED });
  const isKey = ({ doubt }: Doubted): number => Number(doubt.kind === "key");
  return (await Array.fromAsync(entries, ({ value }) => value))
    .sort((a, b) => isKey(b) - isKey(a) || a.at - b.at);
}

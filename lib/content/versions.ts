import { DELETED } from "@/lib/audit/audit.ts";
import type { Content, Question, State } from "@/lib/bank/question.ts";
import { stateOf, workingContent } from "./content.ts";
import { VERSIONS_SHOWN } from "./limits.ts";
import type { Step } from "./steps.ts";
import { keys } from "./store.ts";

/** A question after one step. Revision 0 is how it stood before staff first touched it. */
export interface Version {
  revision: number;
  step: Step["type"] | "original";
  state: State;
  content: Content;
  /** `null` for the server, and for the original. */
  by: string | null;
  at: number | null;
}

export function keepVersion(
  commit: Deno.AtomicOperation,
  question: Question,
  made: Pick<Version, "step" | "by" | "at">,
): void {
  const { id, revision = 0 } = question;
  const content = workingContent(question);
  const version: Version = { ...made, revision, state: stateOf(question), content };
  commit.set([...keys.versions(id), revision], version);
  if (made.by) commit.set([...keys.savedBy(made.by), id, revision], true);
}

export async function findVersion(kv: Deno.Kv, id: string, n: number): Promise<Version | null> {
  return (await kv.get<Version>([...keys.versions(id), n])).value;
}

/** Newest first, from revision `from` down, with one more to compare the last against. */
export function versionsOf(kv: Deno.Kv, id: string, from = Infinity): Promise<Version[]> {
  const prefix = keys.versions(id);
  const entries = kv.list<Version>({ prefix, end: [...prefix, from + 1] }, {
    reverse: true,
    limit: VERSIONS_SHOWN + 1,
  });
  return Array.fromAsync(entries, ({ value }) => value);
}

/** Keeps a deleted player's versions, but not who made them. */
export async function forgetEditor(kv: Deno.Kv, player: string): Promise<void> {
  const prefix = keys.savedBy(player);
  for await (const { key } of kv.list({ prefix })) {
    const [id, revision] = key.slice(prefix.length);
    const entry = await kv.get<Version>([...keys.versions(String(id)), Number(revision)]);
    if (entry.value?.by !== player) continue;
    await kv.atomic().check(entry).set(entry.key, { ...entry.value, by: DELETED }).commit();
  }
}

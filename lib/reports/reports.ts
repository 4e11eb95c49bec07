import { type Prompt, wordingFor } from "@/lib/bank/prompt.ts";
import type { Lang } from "@/lib/i18n/lang.ts";
import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import type { Basics } from "@/lib/platform/basics.ts";
import { newSecret } from "@/lib/platform/secret.ts";
import type { Reason } from "./reasons.ts";
import { type Sender, senderLimit } from "./senders.ts";
import { keys } from "./store.ts";

export const REPORT_RATES = {
  player: { burst: 10, perMinute: 1 },
  address: { burst: 100, perMinute: 10 },
};

export interface Report {
  question: string;
  category: string;
  /** The wording that the player read. */
  lang: Lang;
  reason: Reason;
  /** The picture that was on the screen, which may have been found by a search. */
  picture?: string;
  at: number;
}

export interface StoredReport extends Report {
  key: Deno.KvKey;
}

/** The review queue reads no more at a time, and one commit settles no more. */
const MOST_READ = 2000;
const MOST_DROPPED = 500;

const maySend = senderLimit(REPORT_RATES);

/** What a report says of a question as one reader had it. */
export function aboutPrompt(prompt: Prompt, lang: Lang, reason: Reason): Omit<Report, "at"> {
  const { id, category, media } = prompt;
  const picture = reason === "picture" && (media.picture ?? media.answerPicture)?.src;
  const read = wordingFor(prompt, lang).lang;
  return { question: id, category, lang: read, reason, ...picture && { picture } };
}

/** Files a player's first report of a question for the moderators. */
export async function fileReport(
  { kv, clock }: Pick<Basics, "kv" | "clock">,
  sender: Sender,
  about: Omit<Report, "at">,
): Promise<Refusal | undefined> {
  if (!maySend(clock, sender)) return refuse("too_many_reports");
  const report: Report = { ...about, at: clock.now() };
  const key = keys.reported(sender.player, about.question);
  const { ok } = await kv.atomic()
    .check({ key, versionstamp: null })
    .set(key, true)
    .set([...keys.reports(), about.question, newSecret()], report)
    .commit();
  return ok ? undefined : refuse("already_reported");
}

export async function hasReported(kv: Deno.Kv, player: string, question: string): Promise<boolean> {
  return (await kv.get(keys.reported(player, question))).value !== null;
}

export function openReports(kv: Deno.Kv): Promise<StoredReport[]> {
  const entries = kv.list<Report>({ prefix: keys.reports() }, { limit: MOST_READ, batchSize: 500 });
  return Array.fromAsync(entries, ({ key, value }) => ({ ...value, key }));
}

export function dropReports(
  commit: Deno.AtomicOperation,
  reports: StoredReport[],
): Deno.AtomicOperation {
  for (const { key } of reports.slice(0, MOST_DROPPED)) commit.delete(key);
  return commit;
}

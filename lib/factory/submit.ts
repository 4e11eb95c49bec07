import type { BankServices } from "@/lib/bank/bank.ts";
import { similarTo } from "@/lib/bank/similar/similar.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import type { Basics } from "@/lib/platform/basics.ts";
import { dayOf } from "@/lib/platform/days.ts";
import { CONFLICT, retrying } from "@/lib/platform/kv.ts";
import { memoByObject } from "@/lib/platform/memo.ts";
import { RateLimit } from "@/lib/platform/rate_limit.ts";
import { checkDraft, type Draft } from "./draft.ts";
import { refuseDuplicate } from "./duplicates.ts";
import { ADDRESS_RATE, SUBMISSIONS_A_DAY } from "./limits.ts";
import { keys } from "./store.ts";
import { enqueue, newId, type Submission } from "./submission.ts";

interface Sent {
  day: string;
  count: number;
}

const addressLimit = memoByObject(({ clock }: Basics) => new RateLimit(clock, ADDRESS_RATE));

function countOn(day: string, sent: Sent | null): number {
  return sent?.day === day ? sent.count : 0;
}

export async function leftToday({ kv, clock, settings }: Basics, player: string): Promise<number> {
  const { value } = await kv.get<Sent>(keys.sentBy(player));
  return SUBMISSIONS_A_DAY - countOn(dayOf(clock.now(), settings), value);
}

/** Puts a question in the reviewers' queue. One that is refused uses none of the player's day. */
export async function submit(
  services: BankServices,
  { playerId, address }: { playerId: string; address: string },
  typed: Draft,
): Promise<Submission | Refusal> {
  const { kv, bank, clock, settings } = services;
  const checked = await checkDraft(bank, typed);
  if (checked instanceof Refusal) return checked;
  if (!addressLimit(services).take(address)) return refuse("too_fast");
  const at = clock.now();
  const submission: Submission = { id: newId(at), at, draft: checked.draft, state: "waiting" };
  if ((await similarTo(services, checked.draft)).length > 0) submission.isFamiliar = true;
  const day = dayOf(at, settings);
  return retrying<Submission | Refusal>(async () => {
    const sent = await kv.get<Sent>(keys.sentBy(playerId));
    const count = countOn(day, sent.value) + 1;
    if (count > SUBMISSIONS_A_DAY) return refuse("factory_day_full", { max: SUBMISSIONS_A_DAY });
    const commit = kv.atomic().check(sent)
      .set(sent.key, { day, count } satisfies Sent)
      .set(keys.submission(playerId, submission.id), submission);
    const duplicate = await refuseDuplicate(services, commit, submission.draft, submission.id);
    if (duplicate) return duplicate;
    enqueue(commit, playerId, submission);
    return (await commit.commit()).ok ? submission : CONFLICT;
  });
}

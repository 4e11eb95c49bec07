import type { BankServices } from "@/lib/bank/bank.ts";
import type { Shelf } from "@/lib/bank/shelf.ts";
import type { Lang } from "@/lib/i18n/lang.ts";
import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { memoByKey, memoByObject } from "@/lib/platform/memo.ts";
import { fold } from "@/lib/text/fold.ts";
import { hash52 } from "@/lib/text/hash.ts";
import type { Draft } from "./draft.ts";
import { keys } from "./store.ts";

/** Equal for one text with one answer, whatever the spacing, punctuation and wrong options. */
function askingHash({ text, answer }: Pick<Draft, "text" | "answer">): number {
  // Spaces go too, since Persian is typed with a space, a half-space or neither.
  const bare = (part: string): string => fold(part).replace(/[\s?؟!.,،:«»"“”]/g, "");
  return hash52(`${bare(text)}\n${bare(answer)}`);
}

/** A changed category is a new `Shelf`, so this is never stale. */
const askedOn = memoByObject((shelf: Shelf) =>
  memoByKey((lang: Lang) =>
    new Set(shelf.questions.flatMap(({ [lang]: wording }) => wording ? [askingHash(wording)] : []))
  )
);

export function askingKey(draft: Draft): Deno.KvKey {
  return keys.asking(draft.lang, askingHash(draft));
}

/** Refuses what the bank or another waiting submission asks, or has the commit check that none does. */
export async function refuseDuplicate(
  { kv, bank }: BankServices,
  commit: Deno.AtomicOperation,
  draft: Draft,
  id: string,
): Promise<Refusal | null> {
  // The queue first: an approval between the two reads moves a question towards the second.
  const waiting = await kv.get<string>(askingKey(draft));
  if (waiting.value !== null && waiting.value !== id) {
    return refuse("question_waiting", { field: "text" });
  }
  commit.check(waiting);
  const hash = askingHash(draft);
  const shelves = await bank.offered(draft.lang);
  return shelves.some((shelf) => askedOn(shelf)(draft.lang).has(hash))
    ? refuse("question_in_bank", { field: "text" })
    : null;
}

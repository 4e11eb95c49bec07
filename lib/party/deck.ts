import type { ZodType } from "zod";
import { loadRecency, recordSeen } from "@/lib/bank/seen.ts";
import type { Lang } from "@/lib/i18n/lang.ts";
import type { Basics } from "@/lib/platform/basics.ts";
import { readContent } from "@/lib/platform/content.ts";
import { memoByKey } from "@/lib/platform/memo.ts";
import type { Company } from "@/lib/rooms/dealer.ts";

/** `fact` is the name under which a player's history remembers a card. */
export type Card<Line = unknown> = Line & { fact: string };

type Present = Pick<Company, "playerIds">;

/** Gives the cards of `content/decks/NAME.LANG.jsonl`, reading each file once. */
export function deckReader<Line extends { id: string }>(
  name: string,
  schema: ZodType<Line>,
): (lang: Lang) => Card<Line>[] {
  return memoByKey((lang: Lang) =>
    readContent(`decks/${name}.${lang}.jsonl`, schema).map((line) => ({ ...line, fact: line.id }))
  );
}

/**
 * Up to `count` different cards: first those that nobody present has seen, in a random order, then
 * the longest unseen. Fewer come back only when `cards` runs out.
 */
export async function dealCards<Dealt extends Card>(
  { kv, random }: Pick<Basics, "kv" | "random">,
  company: Present,
  name: string,
  cards: readonly Dealt[],
  count: number,
): Promise<Dealt[]> {
  const recency = await loadRecency(kv, name, company.playerIds());
  // A deck is small enough to sort whole, and a stable sort keeps the shuffle among equals.
  return random.shuffle(cards)
    .map((card) => ({ card, lately: recency(card.fact) }))
    .sort((a, b) => a.lately - b.lately)
    .slice(0, count)
    .map(({ card }) => card);
}

/** For a dealer's `follow`, once cards are really shown. Safe to repeat. */
export async function markSeen(
  { kv }: Pick<Basics, "kv">,
  company: Present,
  name: string,
  cards: readonly Card[],
): Promise<void> {
  if (cards.length === 0) return;
  await recordSeen(kv, name, company.playerIds(), cards.map(({ fact }) => fact));
}

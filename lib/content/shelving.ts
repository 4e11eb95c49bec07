// Where a commit puts a question, and what that does to its category's count.
import type { BankServices } from "@/lib/bank/bank.ts";
import type { Category } from "@/lib/bank/category.ts";
import type { ShelfLine } from "@/lib/bank/shelf.ts";
import {
  categoryKey,
  type Forwarding,
  questionKey,
  type StoredCategory,
} from "@/lib/bank/stored.ts";

type Line = ShelfLine | Forwarding;

export interface Slot {
  category: Category;
  shelf: Deno.KvEntryMaybe<StoredCategory>;
  line: Deno.KvEntryMaybe<Line>;
}

export async function slotIn(kv: Deno.Kv, category: Category, id: string): Promise<Slot> {
  const [shelf, line] = await kv.getMany<[StoredCategory, Line]>([
    categoryKey(category.id),
    questionKey(category.id, id),
  ]);
  return { category, shelf, line };
}

export function shelve(
  { bank }: BankServices,
  commit: Deno.AtomicOperation,
  { category, shelf, line }: Slot,
  next: Line,
): void {
  // A forwarding that hides a shipped question counts, so that its category's record stays.
  const weigh = (one: Line | null): number =>
    Number(one !== null && (!("movedTo" in one) || !!bank.asShipped(category.id)?.find(one.id)));
  const { questions: before = 0, pictures = 0 } = shelf.value ?? {};
  const questions = before + weigh(next) - weigh(line.value);
  const held: StoredCategory = { category, owner: null, questions, pictures };
  // Rewriting the category makes every process read its questions again.
  commit.check(shelf, line).set(shelf.key, held).set(line.key, next);
}

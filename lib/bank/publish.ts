import type { Category } from "./category.ts";
import type { ShelfLine } from "./shelf.ts";
import { categoryKey, placeOf, questionKey, type StoredCategory } from "./stored.ts";

/** Adds one question with no upload to the shared bank, as part of a commit. */
export async function publish(
  kv: Deno.Kv,
  commit: Deno.AtomicOperation,
  category: Category,
  line: ShelfLine,
): Promise<void> {
  const stored = await kv.get<StoredCategory>(categoryKey(category.id));
  const { questions = 0, pictures = 0 } = stored.value ?? {};
  const next: StoredCategory = { category, owner: null, questions: questions + 1, pictures };
  commit.check(stored).set(stored.key, next).set(questionKey(category.id, line.id), line);
}

/** Takes the author off a stored question, as part of a commit. The question stays in play. */
export async function dropAuthor(
  kv: Deno.Kv,
  commit: Deno.AtomicOperation,
  category: string,
  id: string,
): Promise<void> {
  const { shelf: stored, line } = await placeOf(kv, category, id);
  if (!stored.value || !line.value) return;
  const { author: _, ...rest } = line.value;
  // Rewriting the category makes every process read its questions again.
  commit.check(stored, line).set(stored.key, stored.value).set(line.key, rest);
}

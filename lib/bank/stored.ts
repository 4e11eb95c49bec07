import { getAll } from "@/lib/platform/kv.ts";
import type { Category } from "./category.ts";
import type { QuestionLine } from "./question.ts";
import type { ShelfLine } from "./shelf.ts";
import { keys } from "./store.ts";

/** A category with questions in KV: a host's own, or a part of the shared bank. */
export interface StoredCategory {
  category: Category;
  /** `null` in the shared bank. */
  owner: string | null;
  questions: number;
  pictures: number;
}

/** Left where a question was. It hides a shipped copy, and leads old references on. */
export interface Forwarding {
  id: string;
  movedTo: string;
}

/** Where a question of the shared bank is kept, whether or not anything is stored there yet. */
export interface Place {
  category: string;
  shelf: Deno.KvEntryMaybe<StoredCategory>;
  line: Deno.KvEntryMaybe<ShelfLine>;
}

/** Within one commit's 1,000 mutations, 80 KB of keys and 800 KB in all. */
const BATCH = { questions: 500, characters: 300_000 };
const LIST_OPTIONS = { batchSize: 500 };

export function isOwnId(id: string): boolean {
  return /^my-[0-9a-f]{32}$/.test(id);
}

export function categoryKey(id: string): Deno.KvKey {
  return isOwnId(id) ? keys.ownCategory(id) : [...keys.sharedCategories(), id];
}

export function questionKey(category: string, id: string): Deno.KvKey {
  return [...keys.questionsIn(category), id];
}

/** Follows a question from a category that it was once in. */
export async function placeOf(kv: Deno.Kv, category: string, id: string): Promise<Place> {
  const [shelf, line] = await kv.getMany<[StoredCategory, ShelfLine | Forwarding]>([
    categoryKey(category),
    questionKey(category, id),
  ]);
  if (line.value && "movedTo" in line.value) return placeOf(kv, line.value.movedTo, id);
  return { category, shelf, line: line as Place["line"] };
}

export async function findStored(
  kv: Deno.Kv,
  id: string,
): Promise<Deno.KvEntry<StoredCategory> | null> {
  if (!/^[a-z0-9-]{1,80}$/.test(id)) return null;
  const entry = await kv.get<StoredCategory>(categoryKey(id));
  return entry.value ? entry : null;
}

/** Whether the site plays only the questions that a person approved. */
export async function needsApproval(kv: Deno.Kv): Promise<boolean> {
  return (await kv.get<boolean>(keys.approvedOnly())).value === true;
}

export function sharedCategories(kv: Deno.Kv): Promise<Deno.KvEntry<StoredCategory>[]> {
  const prefix = keys.sharedCategories();
  return Array.fromAsync(kv.list<StoredCategory>({ prefix }, LIST_OPTIONS));
}

export async function categoriesOf(
  kv: Deno.Kv,
  player: string,
): Promise<Deno.KvEntry<StoredCategory>[]> {
  const { value: ids } = await kv.get<string[]>(keys.categoriesOf(player));
  const entries = await getAll<StoredCategory>(kv, (ids ?? []).map(categoryKey));
  return entries.filter((entry) => entry.value !== null);
}

/** A stored category's questions, in the order of their ids. */
export function storedQuestions<Line = QuestionLine>(
  kv: Deno.Kv,
  category: string,
): Promise<Line[]> {
  const entries = kv.list<Line>({ prefix: keys.questionsIn(category) }, LIST_OPTIONS);
  return Array.fromAsync(entries, ({ value }) => value);
}

/** Cuts questions into runs that each fit one commit. */
export function batchesOf(lines: QuestionLine[]): QuestionLine[][] {
  const batches: QuestionLine[][] = [];
  let characters = 0;
  for (const line of lines) {
    const size = JSON.stringify(line).length;
    const last = batches.at(-1);
    const fits = last && last.length < BATCH.questions && characters + size <= BATCH.characters;
    if (fits) last.push(line);
    else batches.push([line]);
    characters = fits ? characters + size : size;
  }
  return batches;
}

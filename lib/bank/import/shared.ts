import type { Bank } from "@/lib/bank/bank.ts";
import type { Category } from "@/lib/bank/category.ts";
import type { QuestionLine } from "@/lib/bank/question.ts";
import { isPlayable } from "@/lib/bank/shelf.ts";
import { batchesOf, categoryKey, questionKey, type StoredCategory } from "@/lib/bank/stored.ts";
import { uploadsOf, withOwnUploads } from "@/lib/bank/uploads/uploads.ts";
import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { CONFLICT, retrying } from "@/lib/platform/kv.ts";
import { memoByKey } from "@/lib/platform/memo.ts";
import { fingerprint } from "@/lib/platform/secret.ts";
import { fold, tidy } from "@/lib/text/fold.ts";
import { hash32, hash52 } from "@/lib/text/hash.ts";
import { exactIdentitiesIn, exactIdentityOf } from "./identity.ts";
import { MAX_CATEGORY_NAME } from "./limits.ts";
import { type Likeness, screened } from "./likeness.ts";
import { byQuestion, lineOf } from "./lines.ts";
import type { Accepted } from "./row.ts";

export const MAX_IMPORTED_CATEGORIES = 300;
/** Any other name of a fact is stored as its fingerprint. */
const PLAIN_FACT = /^.{1,120}$/;

/** What a file adds to one category of the shared bank. */
export interface Addition {
  category: Category;
  lines: QuestionLine[];
  /** How many of the file's questions it holds already. */
  known: number;
  waitingForPicture: number;
  likenesses: Likeness[];
}

function newCategory(label: string, { subject = "arts" }: Accepted): Category {
  const name = tidy(tidy(label).slice(0, MAX_CATEGORY_NAME));
  return {
    // An exported category keeps its id. A name gives the same id each time.
    id: /^imported-[a-z0-9]{1,12}$/.test(label)
      ? label
      : `imported-${hash52(fold(name)).toString(36)}`,
    name: [name, name, name],
    group: "play",
    subject,
    origin: "imported",
    art: "inbox-tray",
    hue: hash32(name) % 360,
  };
}

/** `ids` holds those of every category, since an imported question may have been moved. */
async function additionTo(
  bank: Bank,
  ids: Set<string>,
  category: Category,
  entries: Accepted[],
): Promise<Addition> {
  const present = (await bank.shelf(category.id))?.questions ?? [];
  const identities = exactIdentitiesIn(present);
  const questions = byQuestion(entries);
  const lines = questions.flatMap((translations) => {
    const [first] = translations;
    const identity = exactIdentityOf(first, first.media);
    const id = `i-${fingerprint(`${category.id}\n${identity}`)}`;
    if (identities.has(identity) || ids.has(id)) return [];
    ids.add(id);
    // Two versions of a question, with other wrong options, test one fact.
    const fact = first.fact || fingerprint(exactIdentityOf({ ...first, wrong: [] }, first.media));
    return [lineOf(translations, id, PLAIN_FACT.test(fact) ? fact : fingerprint(fact))];
  });
  const waitingForPicture = lines.filter((line) => !isPlayable(line)).length;
  return {
    category,
    lines,
    known: questions.length - lines.length,
    waitingForPicture,
    likenesses: [],
  };
}

/**
 * Files each question under the category whose id or name it gives, or under `fallback`, making
 * the categories that are missing. Changes nothing.
 */
export async function planImport(
  bank: Bank,
  accepted: Accepted[],
  fallback: string,
): Promise<Addition[] | Refusal> {
  const shelves = await bank.shelves();
  const existing = shelves.map(({ category }) => category);
  const byLabel = new Map(
    existing.flatMap((one) => [...one.name, one.id].map((label) => [fold(label), one] as const)),
  );
  const folded = memoByKey(fold);
  const byCategory = new Map<string, { category: Category; entries: Accepted[] }>();
  for (const entry of accepted) {
    const label = entry.category && folded(entry.category) ? entry.category : fallback;
    const category = byLabel.get(folded(label)) ?? newCategory(label, entry);
    byLabel.set(folded(label), category);
    if (!byCategory.has(category.id)) byCategory.set(category.id, { category, entries: [] });
    byCategory.get(category.id)?.entries.push(entry);
  }
  const imported = [...byLabel.values()].filter(({ origin }) => origin === "imported");
  if (new Set(imported.map(({ id }) => id)).size > MAX_IMPORTED_CATEGORIES) {
    return refuse("too_many_categories", { max: MAX_IMPORTED_CATEGORIES });
  }
  const ids = new Set(shelves.flatMap(({ questions }) => questions.map(({ id }) => id)));
  const additions = await Array.fromAsync(
    byCategory.values(),
    ({ category, entries }) => additionTo(bank, ids, category, entries),
  );
  return await screened(bank, additions);
}

/** Stores a plan. Ids come from content, so an import that was cut short can be run again. */
export async function storeAdditions(
  kv: Deno.Kv,
  additions: Addition[],
  join?: (commit: Deno.AtomicOperation, category: string, questions: number) => void,
): Promise<void> {
  for (const { category, lines } of additions) {
    for (const run of batchesOf(lines)) {
      const batch = await Promise.all(run.map((line) => withOwnUploads(kv, line)));
      await retrying(async () => {
        const stored = await kv.get<StoredCategory>(categoryKey(category.id));
        const next: StoredCategory = {
          category,
          owner: null,
          questions: (stored.value?.questions ?? 0) + batch.length,
          pictures: (stored.value?.pictures ?? 0) + batch.flatMap(uploadsOf).length,
        };
        const commit = kv.atomic().check(stored).set(stored.key, next);
        for (const line of batch) commit.set(questionKey(category.id, line.id), line);
        join?.(commit, category.id, batch.length);
        return (await commit.commit()).ok || CONFLICT;
      });
    }
  }
}

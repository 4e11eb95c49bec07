// The imports that the shared bank holds, and their removal.
import { audit } from "@/lib/audit/audit.ts";
import { clearDoubt } from "@/lib/bank/answers/doubts.ts";
import type { BankServices } from "@/lib/bank/bank.ts";
import type { Category } from "@/lib/bank/category.ts";
import type { Question } from "@/lib/bank/question.ts";
import { categoryKey, questionKey, type StoredCategory } from "@/lib/bank/stored.ts";
import { deleteUploads, uploadsOf } from "@/lib/bank/uploads/uploads.ts";
import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { CONFLICT, deleteAt, getAll, retrying } from "@/lib/platform/kv.ts";
import { at, runs } from "@/lib/platform/list.ts";
import { keys } from "./store.ts";

const DELETES_PER_COMMIT = 300;

export interface ImportRecord {
  name: string;
  at: number;
}

export interface Import extends Partial<ImportRecord> {
  id: string;
  categories: Category[];
  questions: Question[];
}

/** Newest first. The command line keeps no record, so what it added counts by category. */
export async function listImports({ kv, bank }: BankServices): Promise<Import[]> {
  const shelves = await bank.everyShelf();
  const imported = shelves.flatMap(({ questions }) => questions)
    .filter(({ origin }) => origin === "imported");
  const groups = [...Map.groupBy(imported, ({ batch, category }) => batch ?? `in:${category}`)];
  const records = await getAll<ImportRecord>(kv, groups.map(([id]) => [...keys.imports(), id]));
  return groups.map(([id, questions], index): Import => {
    const ids = new Set(questions.map(({ category }) => category));
    const categories = shelves.map(({ category }) => category).filter(({ id }) => ids.has(id));
    return { id, categories, questions, ...records[index]?.value };
  }).sort((a, b) => (b.at ?? 0) - (a.at ?? 0));
}

async function removeRun(
  { kv, clock }: BankServices,
  actor: string,
  { id, name }: Import,
  run: Question[],
): Promise<void> {
  const { category } = at(run, 0);
  await retrying(async () => {
    const stored = await kv.get<StoredCategory>(categoryKey(category));
    const lines = await getAll(kv, run.map((one) => questionKey(category, one.id)));
    const questions = lines.filter(({ value }) => value).length;
    if (!stored.value || questions === 0) return true;
    const commit = kv.atomic().check(stored);
    const left = stored.value.questions - questions;
    const pictures = Math.max(0, stored.value.pictures - run.flatMap(uploadsOf).length);
    if (left > 0) commit.set(stored.key, { ...stored.value, questions: left, pictures });
    else commit.delete(stored.key);
    for (const one of run) clearDoubt(commit.delete(questionKey(category, one.id)), one);
    const before = { ...name && { file: name }, category, questions };
    const act = { actor, act: "bank_import_removed", target: id, before, result: "done" };
    return (await audit(commit, act, clock.now()).commit()).ok || CONFLICT;
  });
  await deleteUploads(kv, run.flatMap(uploadsOf));
  for (const one of run) if (one.revision) await deleteAt(kv, keys.versions(one.id));
}

/** Deletes an import's questions with their versions and pictures, and any category left empty. */
export async function removeImport(
  services: BankServices,
  actor: string,
  id: string,
): Promise<Refusal | null> {
  const found = (await listImports(services)).find((one) => one.id === id);
  if (!found) return refuse("not_found");
  for (const questions of Map.groupBy(found.questions, ({ category }) => category).values()) {
    for (const run of runs(questions, DELETES_PER_COMMIT)) {
      await removeRun(services, actor, found, run);
    }
  }
  await services.kv.delete([...keys.imports(), id]);
  return null;
}

import { languageOf } from "@/lib/bank/import/language.ts";
import { byQuestion, lineOf } from "@/lib/bank/import/lines.ts";
import type { Entry } from "@/lib/bank/import/row.ts";
import type { QuestionLine } from "@/lib/bank/question.ts";
import { batchesOf, questionKey, type StoredCategory } from "@/lib/bank/stored.ts";
import { deleteUploads, uploadsOf, withOwnUploads } from "@/lib/bank/uploads/uploads.ts";
import { firstLang, wordingsOf } from "@/lib/bank/wordings.ts";
import type { Lang } from "@/lib/i18n/lang.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import type { Basics } from "@/lib/platform/basics.ts";
import { CONFLICT, retrying } from "@/lib/platform/kv.ts";
import { newSecret } from "@/lib/platform/secret.ts";
import { type Claim, findOwn } from "./categories.ts";
import { MAX_OWN_PICTURES, MAX_OWN_QUESTIONS } from "./limits.ts";

/** Ids sort as their questions were written: by time, then by place in a file. */
export function newQuestionId(now: number, index = 0): string {
  const sortable = (value: number, width: number): string =>
    value.toString(36).padStart(width, "0");
  return `${sortable(now, 9)}${sortable(index, 4)}-${newSecret(6)}`;
}

export function isQuestionId(id: string): boolean {
  return /^[a-z0-9]{13}-[\w-]{8}$/.test(id);
}

/** Why a category cannot take so many more questions and pictures, or `null`. */
export function whyNoRoom(
  held: Pick<StoredCategory, "questions" | "pictures">,
  questions: number,
  pictures: number,
): Refusal | null {
  const room = MAX_OWN_QUESTIONS - held.questions;
  if (questions > room) return refuse("category_full", { max: MAX_OWN_QUESTIONS, room });
  const tooMany = held.pictures + pictures > MAX_OWN_PICTURES;
  return tooMany ? refuse("too_many_pictures", { max: MAX_OWN_PICTURES }) : null;
}

/** Starts a commit that keeps a category's counts, and so tells every process that it changed. */
function counting(
  kv: Deno.Kv,
  stored: Deno.KvEntry<StoredCategory>,
  questions: number,
  pictures: number,
): Deno.AtomicOperation | Refusal {
  const held = stored.value;
  const next = {
    ...held,
    questions: held.questions + questions,
    pictures: held.pictures + pictures,
  };
  return whyNoRoom(held, questions, pictures) ?? kv.atomic().check(stored).set(stored.key, next);
}

/** Puts what `change` gives in a question's place, and deletes the pictures left unused. */
function replace(
  kv: Deno.Kv,
  claim: Claim,
  id: string,
  change: (old: QuestionLine | null) => QuestionLine | null,
): Promise<Refusal | null> {
  return retrying(async () => {
    const stored = await findOwn(kv, claim);
    if (stored instanceof Refusal) return stored;
    const { key, value: old } = await kv.get<QuestionLine>(questionKey(claim.categoryId, id));
    const wanted = change(old);
    const before = uploadsOf(old);
    const line = wanted && await withOwnUploads(kv, wanted, before);
    const after = uploadsOf(line);
    const commit = counting(
      kv,
      stored,
      Number(!!line) - Number(!!old),
      after.length - before.length,
    );
    const isDone = !(commit instanceof Refusal) &&
      (await (line ? commit.set(key, line) : commit.delete(key)).commit()).ok;
    const [dropped, kept] = isDone ? [before, after] : [after, before];
    await deleteUploads(kv, dropped.filter((path) => !kept.includes(path)));
    return commit instanceof Refusal ? commit : isDone ? null : CONFLICT;
  });
}

/**
 * Writes a checked entry under an id from `newQuestionId`. Saving twice makes one question.
 * `entry.lang` is its writer's language, which a new question takes if its words show none.
 */
export function saveQuestion(
  kv: Deno.Kv,
  claim: Claim,
  id: string,
  entry: Entry & { lang: Lang },
): Promise<Refusal | null> {
  return replace(kv, claim, id, (old) => {
    const [lang, wordings] = old ? [firstLang(old), wordingsOf(old)] : [entry.lang, {}];
    const hasTranslations = Object.keys(wordings).length > 1;
    if (hasTranslations) return { ...wordings, ...lineOf([{ ...entry, lang }], id) };
    return lineOf([{ ...entry, lang: languageOf(`${entry.text} ${entry.answer}`) ?? lang }], id);
  });
}

export function deleteQuestion(kv: Deno.Kv, claim: Claim, id: string): Promise<Refusal | null> {
  return replace(kv, claim, id, () => null);
}

/** Adds a file's checked entries, if there is room for them all. */
export async function addQuestions(
  { kv, clock }: Pick<Basics, "kv" | "clock">,
  claim: Claim,
  entries: (Entry & { lang: Lang })[],
): Promise<Refusal | null> {
  const now = clock.now();
  const lines = byQuestion(entries).map((one, index) => lineOf(one, newQuestionId(now, index)));
  const found = await findOwn(kv, claim);
  if (found instanceof Refusal) return found;
  const noRoom = whyNoRoom(found.value, lines.length, lines.flatMap(uploadsOf).length);
  if (noRoom) return noRoom;
  for (const run of batchesOf(lines)) {
    const batch = await Array.fromAsync(run, (line) => withOwnUploads(kv, line));
    const pictures = batch.flatMap(uploadsOf);
    const refusal = await retrying(async () => {
      const stored = await findOwn(kv, claim);
      if (stored instanceof Refusal) return stored;
      const commit = counting(kv, stored, batch.length, pictures.length);
      if (commit instanceof Refusal) return commit;
      for (const line of batch) commit.set(questionKey(claim.categoryId, line.id), line);
      return (await commit.commit()).ok ? null : CONFLICT;
    });
    if (refusal) return await deleteUploads(kv, pictures).then(() => refusal);
  }
  return null;
}

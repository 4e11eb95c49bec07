import type { BankServices } from "@/lib/bank/bank.ts";
import { exactIdentitiesIn, exactIdentityOf } from "@/lib/bank/import/identity.ts";
import { MAX_CATEGORY_NAME } from "@/lib/bank/import/limits.ts";
import { byQuestion } from "@/lib/bank/import/lines.ts";
import { readApart } from "@/lib/bank/import/read_apart.ts";
import { type Accepted, fault, type Reading } from "@/lib/bank/import/row.ts";
import { keys } from "@/lib/bank/store.ts";
import { uploadsOf } from "@/lib/bank/uploads/uploads.ts";
import type { Lang } from "@/lib/i18n/lang.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { HOUR } from "@/lib/platform/clock.ts";
import { deleteUnder } from "@/lib/platform/kv.ts";
import { getPacked, putPacked } from "@/lib/platform/packed.ts";
import { newSecret } from "@/lib/platform/secret.ts";
import { createCategory, findOwn, newOwnId } from "./categories.ts";
import { MAX_OWN_QUESTIONS } from "./limits.ts";
import { addQuestions, whyNoRoom } from "./questions.ts";

const KEPT_MS = 6 * HOUR;

/** A file that has been read, and waits for its host to accept it. Each player has one. */
interface Pending {
  token: string;
  categoryId: string;
  /** The name to suggest, where the category does not exist yet. */
  newName: string | null;
  expiresAt: number;
  isAccepted: boolean;
}

export type Preview = Pending & Reading;

export interface Upload {
  playerId: string;
  bytes: Uint8Array;
  fileName: string;
  /** The host's language. */
  lang: Lang;
  /** `null` for a new category. */
  categoryId: string | null;
}

/** Moves to the skipped rows what a category holds already. */
function without(known: Set<string>, { accepted, skipped }: Reading): Reading {
  const isKnown = (entry: Accepted): boolean => known.has(exactIdentityOf(entry, entry.media));
  const repeats = accepted.filter(isKnown)
    .map(({ row, sheet }) => ({ row, sheet, ...fault("already_here") }));
  return {
    accepted: accepted.filter((entry) => !isKnown(entry)),
    skipped: [...skipped, ...repeats]
      .sort((a, b) => (a.sheet ?? "").localeCompare(b.sheet ?? "") || a.row - b.row),
  };
}

/** How many uploaded pictures an import would copy. */
export function picturesIn({ accepted }: Reading): number {
  return byQuestion(accepted).flatMap(([first]) => uploadsOf(first)).length;
}

function nameOfFile(fileName: string): string {
  return fileName.replace(/\.\w+$/, "").slice(0, MAX_CATEGORY_NAME);
}

/** Reads a file and keeps the result for its host to look over. Returns the preview's token. */
export async function startPreview(
  { kv, bank, clock }: BankServices,
  { playerId, bytes, fileName, lang, categoryId }: Upload,
): Promise<string | Refusal> {
  const target = categoryId === null ? null : await findOwn(kv, { playerId, categoryId });
  if (target instanceof Refusal) return target;
  const whole = await readApart(
    { bytes, lang, mostQuestions: MAX_OWN_QUESTIONS },
    refuse("too_many_questions", { max: MAX_OWN_QUESTIONS }),
  );
  if (whole instanceof Refusal) return whole;
  const present = categoryId === null ? null : await bank.shelf(categoryId);
  const reading = without(exactIdentitiesIn(present?.questions ?? []), whole);
  const held = target?.value ?? { questions: 0, pictures: 0 };
  const noRoom = whyNoRoom(held, byQuestion(reading.accepted).length, picturesIn(reading));
  if (noRoom) return noRoom;

  const pending: Pending = {
    token: newSecret(9),
    categoryId: categoryId ?? newOwnId(),
    newName: categoryId === null ? nameOfFile(fileName) : null,
    expiresAt: clock.now() + KEPT_MS,
    isAccepted: false,
  };
  const key = keys.preview(playerId);
  await deleteUnder(kv, { prefix: key });
  await putPacked(kv, [...key, pending.token], reading, KEPT_MS + HOUR);
  await kv.set(key, pending, { expireIn: KEPT_MS });
  return pending.token;
}

async function findPending(
  { kv, clock }: BankServices,
  playerId: string,
  token: string,
): Promise<Deno.KvEntry<Pending> | null> {
  const entry = await kv.get<Pending>(keys.preview(playerId));
  if (entry.value === null) return null;
  return entry.value.token === token && entry.value.expiresAt > clock.now() ? entry : null;
}

/** A newer upload may be deleting its chunks just now. */
function readingOf(kv: Deno.Kv, { key, value }: Deno.KvEntry<Pending>): Promise<Reading | null> {
  return getPacked<Reading>(kv, [...key, value.token]);
}

export async function findPreview(
  services: BankServices,
  playerId: string,
  token: string,
): Promise<Preview | Refusal> {
  const pending = await findPending(services, playerId, token);
  const reading = pending && !pending.value.isAccepted && await readingOf(services.kv, pending);
  return reading ? { ...pending.value, ...reading } : refuse("preview_gone");
}

/** Adds a preview's questions once, however often it is asked. Returns the category's id. */
export async function acceptPreview(
  services: BankServices,
  playerId: string,
  token: string,
  name: string,
): Promise<string | Refusal> {
  const { kv } = services;
  const pending = await findPending(services, playerId, token);
  if (!pending) return refuse("preview_gone");
  const { categoryId, newName, isAccepted } = pending.value;
  if (isAccepted) return categoryId;
  const reading = await readingOf(kv, pending);
  if (!reading) return refuse("preview_gone");
  const made = newName === null ? null : await createCategory(kv, playerId, { name }, categoryId);
  if (made instanceof Refusal) return made;
  const claimed = await kv.atomic().check(pending)
    .set(pending.key, { ...pending.value, isAccepted: true }, { expireIn: KEPT_MS }).commit();
  if (!claimed.ok) return categoryId;
  const refusal = await addQuestions(services, { playerId, categoryId }, reading.accepted);
  if (refusal) await kv.set(pending.key, pending.value, { expireIn: KEPT_MS });
  return refusal ?? categoryId;
}

// A file for the shared bank: read, shown, and stored only once it is accepted.
import { audit } from "@/lib/audit/audit.ts";
import type { BankServices } from "@/lib/bank/bank.ts";
import type { Category } from "@/lib/bank/category.ts";
import type { Likeness } from "@/lib/bank/import/likeness.ts";
import { readApart } from "@/lib/bank/import/read_apart.ts";
import type { Reading } from "@/lib/bank/import/row.ts";
import { type Addition, planImport, storeAdditions } from "@/lib/bank/import/shared.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { HOUR } from "@/lib/platform/clock.ts";
import { deleteAt } from "@/lib/platform/kv.ts";
import { getPacked, putPacked } from "@/lib/platform/packed.ts";
import { newSecret } from "@/lib/platform/secret.ts";
import { tidy } from "@/lib/text/fold.ts";
import type { Staffer } from "./change.ts";
import type { ImportRecord } from "./imports.ts";
import { MAX_IMPORT_QUESTIONS } from "./limits.ts";
import { keys } from "./store.ts";

const KEPT_MS = 6 * HOUR;
const LONGEST_NAME = 80;
const MOST_LIKENESSES = 20;

/** What a file would do to one category. */
export interface Effect {
  category: Category;
  /** The import would make it. */
  isNew?: boolean;
  added: number;
  known: number;
  /** Of those added, how many would wait for a reviewer, and for a picture. */
  held: number;
  waitingForPicture: number;
}

export interface ImportPreview extends Reading {
  name: string;
  effects: Effect[];
  /** The first few questions that are like another. */
  likenesses: Likeness[];
  expiresAt: number;
}

async function effectOf(
  { bank }: BankServices,
  { category, lines, known, waitingForPicture }: Addition,
): Promise<Effect> {
  const held = lines.filter(({ review }) => review === "review").length;
  const isNew = !await bank.anyShelf(category.id);
  return { category, isNew, added: lines.length, known, held, waitingForPicture };
}

function planOf(
  { bank }: BankServices,
  { accepted, name }: Pick<ImportPreview, "accepted" | "name">,
): Promise<Addition[] | Refusal> {
  return planImport(bank, accepted, name.replace(/\.\w+$/, "").trim() || "imported");
}

/** Gives the preview's token. With `category`, every question goes there whatever the file says. */
export async function previewImport(
  services: BankServices,
  file: { name: string; bytes: Uint8Array },
  category?: string,
): Promise<string | Refusal> {
  const order = { bytes: file.bytes, mostQuestions: MAX_IMPORT_QUESTIONS };
  const reading = await readApart(order, refuse("bad_import_size", { max: MAX_IMPORT_QUESTIONS }));
  if (reading instanceof Refusal) return reading;
  const accepted = reading.accepted.map((entry) => category ? { ...entry, category } : entry);
  const name = tidy(file.name.slice(-LONGEST_NAME));
  const plan = await planOf(services, { accepted, name });
  if (plan instanceof Refusal) return plan;
  const expiresAt = services.clock.now() + KEPT_MS;
  const likenesses = plan.flatMap((addition) => addition.likenesses).slice(0, MOST_LIKENESSES);
  const preview = {
    ...reading,
    accepted,
    name,
    effects: await Array.fromAsync(plan, (addition) => effectOf(services, addition)),
    likenesses,
    expiresAt,
  };
  const token = newSecret(9);
  await putPacked(services.kv, keys.preview(token), preview satisfies ImportPreview, KEPT_MS);
  return token;
}

export async function findImportPreview(
  { kv, clock }: BankServices,
  token: string,
): Promise<ImportPreview | Refusal> {
  const preview = /^[\w-]{12}$/.test(token) &&
    await getPacked<ImportPreview>(kv, keys.preview(token));
  return preview && preview.expiresAt > clock.now() ? preview : refuse("preview_gone");
}

/**
 * Stores a preview's questions, each commit of them with its own audit entry. Those of an editor
 * who cannot publish go to review. Says whether any did.
 */
export async function acceptImport(
  services: BankServices,
  { id: actor, reviews }: Staffer,
  token: string,
): Promise<Refusal | "imported" | "held"> {
  const { kv, clock } = services;
  const preview = await findImportPreview(services, token);
  if (preview instanceof Refusal) return preview;
  const plan = await planOf(services, preview);
  if (plan instanceof Refusal) return plan;
  const record: ImportRecord = { name: preview.name, at: clock.now() };
  // Whoever writes the record first does the import, so a second tap adds nothing.
  const key = [...keys.imports(), token];
  const isFirst = await kv.atomic().check({ key, versionstamp: null }).set(key, record).commit();
  if (!isFirst.ok) return refuse("preview_gone");
  const marks = {
    batch: token,
    changedAt: record.at,
    ...!reviews && { review: "review" as const },
  };
  const marked = plan.map((addition) => ({
    ...addition,
    lines: addition.lines.map((line) => ({ ...line, ...marks })),
  }));
  await storeAdditions(kv, marked, (commit, category, questions) => {
    const after = { file: record.name, category, questions };
    audit(
      commit,
      { actor, act: "bank_imported", target: token, after, result: "done" },
      clock.now(),
    );
  });
  await deleteAt(kv, keys.preview(token));
  return marked.some(({ lines }) => lines.some(({ review }) => review === "review"))
    ? "held"
    : "imported";
}

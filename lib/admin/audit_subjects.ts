// The log keeps bare ids. This finds what each one stands for now.
import { z } from "zod";
import { type AuditEntry, DELETED } from "@/lib/audit/audit.ts";
import type { BankServices } from "@/lib/bank/bank.ts";
import type { Question } from "@/lib/bank/question.ts";
import { findQuestion } from "@/lib/content/change.ts";
import { childOf } from "@/lib/family/child.ts";
import { profileOf } from "@/lib/players/profile.ts";

export interface Subject {
  kind: "player" | "child" | "invitation" | "import" | "question";
  /** An account's or a file's. A child's is for the parent alone. */
  name?: string;
  /** While the bank has it. */
  question?: Question;
}

const INVITATION_ACTS = ["staff_invited", "invitation_revoked"];
const hintsSchema = z.object({ category: z.string().optional(), file: z.string().optional() })
  .catch({});

async function person(kv: Deno.Kv, id: string): Promise<Subject> {
  const name = (await profileOf(kv, id))?.name;
  return { kind: !name && await childOf(kv, id) ? "child" : "player", name };
}

async function targetOf(services: BankServices, id: string, entry: AuditEntry): Promise<Subject> {
  const { category, file } = hintsSchema.parse(entry.after ?? entry.before);
  if (INVITATION_ACTS.includes(entry.act)) return { kind: "invitation" };
  if (entry.act.startsWith("bank_import")) return { kind: "import", name: file };
  if (!entry.act.startsWith("question_")) return await person(services.kv, id);
  const found = category ? await findQuestion(services, { category, id }) : null;
  return { kind: "question", question: found?.question };
}

/** By id, the actors and the targets of some entries. */
export async function subjectsOf(
  services: BankServices,
  entries: AuditEntry[],
): Promise<Map<string, Subject>> {
  const subjects = new Map<string, Subject>();
  const isNew = (id: string | null): id is string => !!id && id !== DELETED && !subjects.has(id);
  for (const entry of entries) {
    const { actor, target } = entry;
    if (isNew(actor)) subjects.set(actor, await person(services.kv, actor));
    if (isNew(target)) subjects.set(target, await targetOf(services, target, entry));
  }
  return subjects;
}

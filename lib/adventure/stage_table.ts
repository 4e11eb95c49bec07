import { z } from "zod";
import { audit } from "@/lib/audit/audit.ts";
import { DIFFICULTIES } from "@/lib/bank/taxonomy.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import type { Basics } from "@/lib/platform/basics.ts";
import { CONFLICT, retrying } from "@/lib/platform/kv.ts";
import { at, sum } from "@/lib/platform/list.ts";
import { reasonFrom } from "@/lib/staff/authority.ts";
import { typedNumber } from "@/lib/text/number.ts";
import { type Stage, STAGES } from "./stages.ts";
import { keys } from "./store.ts";

export const APPROVED_TOTAL = 8580;
export const STAGE_LIMITS = { questions: 100, hearts: 50 };

interface Stored {
  /** Only the rows that differ from the shipped ones. */
  changed: Stage[];
  /** Why the total is not the approved one; empty when it is. */
  reason: string;
}

export interface StageTable extends Stored {
  rows: Stage[];
  version: string;
}

/** One row of the form, as typed. */
export interface TypedRow {
  stage: number;
  questions: string;
  difficulty: string;
  hearts: string;
  /** The row's `stampOf` when the form was drawn. */
  was: string;
}

const rowSchema = z.object({
  stage: z.int().min(1).max(STAGES.length),
  questions: typedNumber.pipe(z.int().min(1).max(STAGE_LIMITS.questions)),
  difficulty: z.enum(DIFFICULTIES),
  hearts: typedNumber.pipe(z.number().min(0).max(STAGE_LIMITS.hearts).multipleOf(0.5)),
});

export function stampOf({ questions, difficulty, hearts }: Stage): string {
  return `${questions} ${difficulty} ${hearts}`;
}

export function totalOf(rows: readonly Stage[]): number {
  return sum(rows.map(({ questions }) => questions));
}

export function faultyFields(typed: TypedRow): PropertyKey[] {
  return rowSchema.safeParse(typed).error?.issues.flatMap(({ path }) => path) ?? [];
}

/** Whether the editor touched the row. One that cannot be read counts as touched. */
export function isEdited(typed: TypedRow): boolean {
  const { data: row } = rowSchema.safeParse(typed);
  return !row || stampOf(row) !== typed.was;
}

function overlaid(rows: readonly Stage[], changed: Stage[]): Stage[] {
  return rows.map((row) => changed.find(({ stage }) => stage === row.stage) ?? row);
}

function differing(rows: readonly Stage[], from: readonly Stage[]): Stage[] {
  return rows.filter((row, index) => stampOf(row) !== stampOf(at(from, index)));
}

/** Read afresh each time, so every process plays by a change at once. */
export async function stageTable(kv: Deno.Kv): Promise<StageTable> {
  const { value, versionstamp } = await kv.get<Stored>(keys.table());
  const { changed = [], reason = "" } = value ?? {};
  return { changed, reason, rows: overlaid(STAGES, changed), version: versionstamp ?? "" };
}

/** Lays an editor's own changes over the table, unless another has changed one of those rows. */
export function withEdits(rows: readonly Stage[], typed: TypedRow[]): Stage[] | Refusal {
  const edits: Stage[] = [];
  for (const row of typed.filter(isEdited)) {
    const { data: edit } = rowSchema.safeParse(row);
    if (!edit) return refuse("bad_stage", { stage: row.stage, ...STAGE_LIMITS });
    const present = stampOf(at(rows, edit.stage - 1));
    if (present !== row.was && present !== stampOf(edit)) {
      return refuse("stage_changed", { stage: edit.stage });
    }
    edits.push(edit);
  }
  return overlaid(rows, edits);
}

function onRecord(all: Stage[], other: Stage[]): Record<string, unknown> {
  const rows = differing(all, other).map(({ stage, ...terms }) => [stage, terms]);
  return { stage: Object.fromEntries(rows), total_questions: totalOf(all) };
}

function saveTable(
  { kv, clock }: Basics,
  { actor, act, typedReason }: { actor: string; act: string; typedReason: string },
  change: (table: StageTable) => readonly Stage[] | Refusal,
): Promise<Refusal | null> {
  return retrying(async () => {
    const table = await stageTable(kv);
    const outcome = change(table);
    if (outcome instanceof Refusal) return outcome;
    const rows = [...outcome];
    if (differing(rows, table.rows).length === 0) return null;
    const reason = typedReason.trim() && reasonFrom(typedReason);
    if (reason instanceof Refusal) return reason;
    const total = totalOf(rows);
    const isApproved = total === APPROVED_TOTAL;
    if (!isApproved && !reason) return refuse("total_differs", { total, approved: APPROVED_TOTAL });
    const stored: Stored = { changed: differing(rows, STAGES), reason: isApproved ? "" : reason };
    const key = keys.table();
    const commit = kv.atomic().check({ key, versionstamp: table.version || null }).set(key, stored);
    const [before, after] = [onRecord(table.rows, rows), { ...onRecord(rows, table.rows), reason }];
    audit(commit, { actor, act, target: null, before, after, result: "done" }, clock.now());
    return (await commit.commit()).ok ? null : CONFLICT;
  });
}

export function editStages(
  services: Basics,
  actor: string,
  typed: TypedRow[],
  typedReason: string,
): Promise<Refusal | null> {
  const save = { actor, act: "stages_edited", typedReason };
  return saveTable(services, save, ({ rows }) => withEdits(rows, typed));
}

/** `seen` is the version that the editor had before them, so they undo nothing unseen. */
export function restoreStages(
  services: Basics,
  actor: string,
  seen: string,
): Promise<Refusal | null> {
  return saveTable(
    services,
    { actor, act: "stages_restored", typedReason: "" },
    ({ version, changed }) =>
      version === seen || changed.length === 0 ? STAGES : refuse("stage_table_changed"),
  );
}

import type { VNode } from "preact";
import { DIFFICULTY_WORDS } from "@/content/i18n/difficulty_words.ts";
import { STAGE_TABLE } from "@/content/i18n/stage_table.ts";
import {
  faultyFields,
  type StageTable,
  stampOf,
  type TypedRow,
} from "@/lib/adventure/stage_table.ts";
import { type Stage, STAGES } from "@/lib/adventure/stages.ts";
import { DIFFICULTIES } from "@/lib/bank/taxonomy.ts";
import { type Reader, translator } from "@/lib/i18n/translate.ts";
import { at } from "@/lib/platform/list.ts";

interface RowProps {
  row: Stage;
  /** What a refused form had changed in it. */
  typed?: TypedRow;
  isChanged: boolean;
  reader: Reader;
}

function Row({ row, typed, isChanged, reader }: RowProps): VNode {
  const [t, level] = [translator(STAGE_TABLE, reader), translator(DIFFICULTY_WORDS, reader)];
  const { stage } = row;
  const faults = typed ? faultyFields(typed) : [];
  const named = (field: "questions" | "difficulty" | "hearts"): Record<string, unknown> => ({
    class: "input",
    name: `${field}_${stage}`,
    "aria-label": `${t("stage")} ${t.number(stage)}: ${t(field)}`,
    "aria-invalid": faults.includes(field) || undefined,
  });
  const described = (
    { questions, difficulty, hearts }: Stage,
  ): Record<string, string | number> => ({
    questions,
    hearts,
    difficulty: level(difficulty),
  });
  const note = typed && typed.was !== stampOf(row)
    ? <p class="problem">{t("now_stored", described(row))}</p>
    : isChanged && <p class="muted">{t("shipped_as", described(at(STAGES, stage - 1)))}</p>;
  return (
    <li>
      <b>{t.number(stage)}</b>
      <input
        {...named("questions")}
        inputMode="numeric"
        value={typed?.questions ?? t.number(row.questions)}
      />
      <select {...named("difficulty")}>
        {DIFFICULTIES.map((one) => (
          <option key={one} value={one} selected={one === (typed ?? row).difficulty}>
            {level(one)}
          </option>
        ))}
      </select>
      <input
        {...named("hearts")}
        inputMode="decimal"
        value={typed?.hearts ?? t.number(row.hearts)}
      />
      <input type="hidden" name={`was_${stage}`} value={stampOf(row)} />
      {note}
    </li>
  );
}

export function StageRows(
  { table, rows, edits, reader }: {
    table: StageTable;
    rows: Stage[];
    edits: TypedRow[];
    reader: Reader;
  },
): VNode {
  const t = translator(STAGE_TABLE, reader);
  return (
    <ol class="stage-rows">
      <li class="muted" aria-hidden="true">
        <span>#</span>
        <span>{t("questions")}</span>
        <span>{t("difficulty")}</span>
        <span>{t("hearts")}</span>
      </li>
      {rows.map((row) => (
        <Row
          key={row.stage}
          row={row}
          typed={edits.find(({ stage }) => stage === row.stage)}
          isChanged={table.changed.some(({ stage }) => stage === row.stage)}
          reader={reader}
        />
      ))}
    </ol>
  );
}

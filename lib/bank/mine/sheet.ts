import { stringify } from "csv-stringify/sync";
import { SHEET_LABELS, TEMPLATE_ROWS } from "@/content/i18n/sheet.ts";
import { typedClip } from "@/lib/bank/import/clip.ts";
import { MAX_WRONG } from "@/lib/bank/import/limits.ts";
import type { QuestionLine } from "@/lib/bank/question.ts";
import { valueOfDifficulty } from "@/lib/bank/taxonomy.ts";
import { firstLang } from "@/lib/bank/wordings.ts";
import { inLang, type Lang } from "@/lib/i18n/lang.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { range } from "@/lib/platform/list.ts";

const EXTRA_COLUMNS = ["accepted", "picture", "audio", "video", "start", "end"] as const;
/** Reads as a link to a picture, which keeps a question out of play when it is imported again. */
const MISSING_PICTURE = "missing.jpg";

function labelsIn(lang: Lang, wrongCount: number, extra: typeof EXTRA_COLUMNS | []): string[] {
  const t = translator(SHEET_LABELS, { lang, latinDigits: true });
  const wrong = range(wrongCount).map((index) => t("wrong", { number: index + 1 }));
  const rest = (["points", "explanation", ...extra] as const).map((column) => t(column));
  return [t("text"), t("answer"), ...wrong, ...rest];
}

/** With the mark by which Excel knows UTF-8, and with no cell that it would run as a formula. */
export const CSV_OPTIONS = {
  bom: true,
  escape_formulas: true,
  record_delimiter: "windows",
  // Where Excel splits at semicolons, an unquoted one would start a new cell.
  quoted_string: true,
} as const;

export function toCsv(rows: string[][]): string {
  return stringify(rows, CSV_OPTIONS);
}

export function templateRows(lang: Lang): string[][] {
  return [labelsIn(lang, 3, []), ...inLang(TEMPLATE_ROWS, lang)];
}

export async function templateWorkbook(lang: Lang): Promise<Blob> {
  // Loaded late, since few visits need it.
  const { default: writeWorkbook } = await import("write-excel-file/universal");
  const cells = templateRows(lang).map((row, index) =>
    // As text, so that Excel makes no date of an answer such as 1/2.
    row.map((value) => ({
      value,
      type: String,
      format: "@",
      ...index === 0 && { fontWeight: "bold" as const },
    }))
  );
  const columns = [48, 20, 20, 20, 20, 10, 48].map((width) => ({ width }));
  return await writeWorkbook(cells, { columns, rightToLeft: lang !== "en", stickyRowsCount: 1 })
    .toBlob();
}

/** A category as a sheet that import reads back, in each question's first language. */
export function sheetRows(lines: QuestionLine[], lang: Lang): string[][] {
  const rows = lines.flatMap((line) => {
    const wording = line[firstLang(line)];
    if (!wording) return [];
    const { audio, video, start, end } = typedClip(line.media);
    return [[
      wording.text,
      wording.answer,
      ...range(MAX_WRONG).map((index) => wording.wrong[index] ?? ""),
      String(valueOfDifficulty(line.difficulty)),
      wording.explanation ?? "",
      wording.accepted?.join(" | ") ?? "",
      line.media?.picture?.src ?? (line.needsPicture ? MISSING_PICTURE : ""),
      ...[audio, video, start, end],
    ]];
  });
  return [labelsIn(lang, MAX_WRONG, EXTRA_COLUMNS), ...rows];
}

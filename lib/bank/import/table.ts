import { uploadIdOf } from "@/lib/bank/uploads/path.ts";
import { latinDigits, tidy } from "@/lib/text/fold.ts";
import { answersOf, type Keyed, type KeyStyle, keyStyleOf } from "./answer_key.ts";
import { clipsOf } from "./clip.ts";
import { difficultyNamed, difficultyOfLevel } from "./difficulty.ts";
import { type Field, type Header, headerOf } from "./header.ts";
import { MAX_TITLE_ROWS } from "./limits.ts";
import { type Entry, type Fault, fault, isFault, quoted, type Row } from "./row.ts";

/** A sheet's row that is not empty. */
export interface Line {
  row: number;
  cells: string[];
}

/** Quizizz's kinds of question that have no single right answer. */
const UNPLAYABLE_TYPE =
  /^(check ?box|poll|open.?ended|draw|essay|match|reorder|slide|word ?cloud)/i;
const TYPED_ANSWER_TYPE = /^fill.in/i;
/** Quizizz explains each column in the row under its header. */
const INSTRUCTION = /^text of the question\b|\(required\)/i;
const ROWS_SAMPLED = 500;

function cellText(cell = ""): string {
  // The apostrophe is how an export keeps a cell from running as a formula.
  const text = cell && tidy(cell).replace(/^'(?=[=+\-@＝＋－＠])/, "");
  // A bare number is stored in one form, and shown in each reader's digits.
  return /^[-+]?[\d٠-٩۰-۹.,٫٬]+$/.test(text)
    ? latinDigits(text).replaceAll("٫", ".").replaceAll("٬", ",")
    : text;
}

function splitList(cell: string): string[] {
  return cell.split("|").map((item) => item.trim());
}

class Cells {
  constructor(private header: Header, private cells: string[]) {}

  one(field: Field): string {
    return cellText(this.cells[this.header[field]?.[0] ?? -1]);
  }

  /** A field's columns, or the parts of its only column. */
  many(field: Field): string[] {
    const cells = this.header[field]?.map((index) => cellText(this.cells[index])) ?? [];
    return cells.length === 1 ? splitList(cells[0] ?? "") : cells;
  }

  /** Whether it runs past `width` cells, as it does when a comma in a text is not quoted. */
  overflows(width: number): boolean {
    return this.cells.slice(width).some((cell) => cell.trim());
  }

  get keyed(): Keyed {
    return { key: this.one("answerNumber") || this.one("answer"), options: this.many("option") };
  }
}

function entryOf(cells: Cells, style: KeyStyle): Entry | Fault {
  const [text, type, picture] = [cells.one("text"), cells.one("type"), cells.one("picture")];
  if (!text) return fault("no_text");
  if (UNPLAYABLE_TYPE.test(type)) return fault("unplayable_type", quoted(type));
  const { keyed } = cells;
  const [typed = keyed.key, ...spellings] = keyed.options.filter(Boolean);
  const answers = TYPED_ANSWER_TYPE.test(type)
    ? { answer: typed, wrong: [], accepted: spellings }
    : answersOf(keyed, style);
  if (isFault(answers)) return answers;
  const clips = clipsOf({
    audio: cells.one("audio"),
    video: cells.one("video"),
    start: cells.one("start"),
    end: cells.one("end"),
  });
  if (isFault(clips)) return clips;
  const isUpload = uploadIdOf(picture) !== null;
  return {
    text,
    answer: answers.answer,
    wrong: [...answers.wrong, ...cells.many("wrong")],
    accepted: [...answers.accepted ?? [], ...cells.many("accepted")],
    explanation: cells.one("explanation"),
    difficulty: difficultyOfLevel(cells.one("difficulty")) ?? difficultyNamed(cells.one("points")),
    category: cells.one("category"),
    media: isUpload ? { ...clips, picture: { src: picture } } : clips,
    // A link to a picture is never fetched, so the question waits for an upload.
    needsPicture: !isUpload && /[./]\w/.test(picture),
  };
}

function styleOf(header: Header, sample: Keyed[]): KeyStyle {
  if (!header.option) return "apart";
  if (header.answerNumber) return "position";
  const style = keyStyleOf(sample);
  // Kahoot, Quizizz and Blooket, known by their time limit, give a position.
  return header.timeLimit && style !== "text" ? "position" : style;
}

/** The index of the header among a sheet's first lines, or -1. */
export function headerIndex(lines: Line[]): number {
  const widths = lines.slice(0, MAX_TITLE_ROWS + 1)
    .map(({ cells }) => Object.values(headerOf(cells) ?? {}).flat().length);
  // A title such as "Questions, answers" can look like a header; the real one names more.
  const widest = Math.max(0, ...widths);
  return widest > 0 ? widths.indexOf(widest) : -1;
}

/** The rows under a sheet's header, or `null` if it has none. */
export function readTable(lines: Line[]): Row[] | null {
  const index = headerIndex(lines);
  const labels = lines[index]?.cells ?? [];
  const header = headerOf(labels);
  if (!header) return null;
  const heading = new Cells(header, labels);
  const body = lines.slice(index + 1)
    .map(({ row, cells }) => ({ row, cells: new Cells(header, cells) }))
    .filter(({ cells }, position) => {
      const text = cells.one("text");
      // Templates number their empty rows and fill in a time limit.
      if (!text) return cells.keyed.key || cells.many("option").some(Boolean);
      const repeatsHeader = text === heading.one("text") && cells.keyed.key === heading.keyed.key;
      return !repeatsHeader && !(position === 0 && header.type && INSTRUCTION.test(text));
    });
  const style = styleOf(header, body.slice(0, ROWS_SAMPLED).map(({ cells }) => cells.keyed));
  return body.map(({ row, cells }) => ({
    row,
    ...cells.overflows(labels.length) ? fault("extra_cells") : entryOf(cells, style),
  }));
}

import { Buffer } from "node:buffer";
import { unescape } from "node:querystring";
import { decodeHTML } from "entities";
import { z } from "zod";
import { mediaSchema } from "@/lib/bank/question.ts";
import { SUBJECTS } from "@/lib/bank/taxonomy.ts";
import { LANGS } from "@/lib/i18n/lang.ts";
import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { isRecord, parseJson } from "@/lib/platform/json.ts";
import { difficultyNamed } from "./difficulty.ts";
import { MAX_ROWS } from "./limits.ts";
import { type Entry, type Fault, fault, quoted, type Row } from "./row.ts";

const scalar = z.union([z.string(), z.number(), z.boolean()]).transform(String);
const text = scalar.nullish().transform((value) => value ?? "");
const list = z.array(scalar).nullish().transform((items) => items ?? []);

const triviaSchema = z.object({
  type: text,
  difficulty: text,
  category: text,
  question: text,
  correct_answer: scalar.nullable().transform((value) => value ?? ""),
  incorrect_answers: list,
});

const exportSchema = z.object({
  id: text,
  lang: z.enum(LANGS).optional().catch(undefined),
  category: text,
  subject: z.enum(SUBJECTS).optional().catch(undefined),
  difficulty: text.transform(difficultyNamed),
  text,
  answer: text,
  wrong: list,
  accepted: list,
  explanation: text,
  fact: text,
  media: mediaSchema.nullish().transform((media) => media ?? undefined),
  needsPicture: z.boolean().optional(),
});

/** Open Trivia DB sends HTML entities, unless it was asked for Base64 or URL encoding. */
function triviaDecoder({ type, question }: z.infer<typeof triviaSchema>): (text: string) => string {
  if (["multiple", "boolean"].map(btoa).includes(type)) {
    return (text) => Buffer.from(text, "base64").toString();
  }
  return /^\S*%20\S*$/.test(question) ? unescape : decodeHTML;
}

function fieldFault(error: z.ZodError): Fault {
  const field = String(error.issues[0]?.path[0]);
  return field === "correct_answer" ? fault("no_answer") : fault("bad_field", quoted(field));
}

function entryOf(item: unknown): Entry | Fault {
  if (!isRecord(item)) return fault("bad_json");
  if (!("correct_answer" in item || "incorrect_answers" in item)) {
    const parsed = exportSchema.safeParse({ text: item.question, ...item });
    return parsed.success ? parsed.data : fieldFault(parsed.error);
  }
  const { success, data, error } = triviaSchema.safeParse(item);
  if (!success) return fieldFault(error);
  const decode = triviaDecoder(data);
  return {
    text: decode(data.question),
    answer: decode(data.correct_answer),
    wrong: data.incorrect_answers.map((option) => decode(option)),
    difficulty: difficultyNamed(decode(data.difficulty)),
    category: decode(data.category),
  };
}

function itemsOf(whole: unknown): unknown[] {
  const items = isRecord(whole) ? whole.results ?? whole.questions ?? whole.accepted : whole;
  return Array.isArray(items) && !(isRecord(whole) && "text" in whole) ? items : [whole];
}

/** Open Trivia DB's reply, or our own export. `null` for a text that is not JSON at all. */
export function readJson(content: string): Row[] | Refusal | null {
  if (!/^\s*(\[\s*)?(\{\s*"|\]\s*$)/.test(content)) return null;
  const tooMany = refuse("too_many_rows", { max: MAX_ROWS });
  const whole = parseJson(content);
  if (whole !== undefined) {
    const items = itemsOf(whole);
    if (items.length > MAX_ROWS) return tooMany;
    return items.map((item, index) => ({ row: index + 1, ...entryOf(item) }));
  }
  const lines = content.split("\n");
  if (lines.filter((line) => line.trim()).length > MAX_ROWS) return tooMany;
  // In JSON Lines, whole objects start at the margin. Anything else is one broken document.
  const isLines = /^\s*\{/.test(content) &&
    lines.some((line) => line.startsWith("{") && isRecord(parseJson(line)));
  if (!isLines) return refuse("bad_json_file");
  return lines.flatMap((line, index) =>
    line.trim() ? [{ row: index + 1, ...entryOf(parseJson(line)) }] : []
  );
}

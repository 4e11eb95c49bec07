import { decodeHTML } from "entities";
import { TRUE_FALSE } from "@/content/i18n/import.ts";
import { inLang } from "@/lib/i18n/lang.ts";
import { latinDigits } from "@/lib/text/fold.ts";
import { languageOf } from "./language.ts";
import { MAX_ROWS } from "./limits.ts";
import { type Entry, type Fault, fault, isFault, type Row } from "./row.ts";

const ESCAPABLE = "\\:#={}~n";
/** Escaped marks wait in Unicode's noncharacters, so that they split nothing. */
const HIDDEN_BASE = 0xfdd0;
const BLANK = "_____";

function hideEscapes(text: string): string {
  return text.replace(
    /\\([\\:#={}~n])/g,
    (_, mark: string) => String.fromCharCode(HIDDEN_BASE + ESCAPABLE.indexOf(mark)),
  );
}

function plain(text: string, isHtml: boolean): string {
  const shown = text.replace(/^\s*\[(html|moodle|plain|markdown)\]/, "").replace(
    /[\ufdd0-\ufdd7]/g,
    (hidden) => ESCAPABLE.charAt(hidden.charCodeAt(0) - HIDDEN_BASE).replace("n", " "),
  );
  if (!isHtml) return shown;
  return decodeHTML(shown.replace(/<\/?(p|br|div|li)\b[^<>]*>/g, " ").replace(/<[^<>]*>/g, ""));
}

type Answers = Pick<Entry, "answer" | "wrong" | "accepted" | "explanation">;

function trueOrFalse(isTrue: boolean, text: string): Answers {
  const [yes, no] = inLang(TRUE_FALSE, languageOf(text) ?? "en");
  return isTrue ? { answer: yes, wrong: [no] } : { answer: no, wrong: [yes] };
}

/** `#1822:5` is 1822 give or take 5, and `#1..5` is a range. */
function numeric(body: string): Answers {
  const [first = ""] = latinDigits(body).replace(/^#\s*=?\s*(%\d+%)?/, "").split(/[#=~]/);
  const [value = "", margin] = first.trim().replace("..", " – ").split(":");
  return { answer: Number(margin) > 0 ? `${value} ± ${margin}` : value, wrong: [] };
}

function choices(body: string, isHtml: boolean): Answers | Fault {
  const marked = /^[=~]/.test(body) ? body : `=${body}`;
  const options = [...marked.matchAll(/([=~])\s*(?:%(-?[\d.]+)%)?([^=~#]*)(?:#([^=~]*))?/g)]
    .map(([, mark, weight, text = "", feedback = ""]) => ({
      weight: Number(weight ?? (mark === "=" ? 100 : 0)),
      text: plain(text, isHtml),
      feedback: plain(feedback, isHtml),
    }));
  if (!body.includes("~") && body.includes("->")) return fault("matching");
  const [right, ...alsoRight] = options.filter(({ weight }) => weight >= 100);
  if (!right) return fault(options.some(({ weight }) => weight > 0) ? "many_right" : "no_answer");
  return {
    answer: right.text,
    accepted: alsoRight.map(({ text }) => text),
    wrong: options.filter(({ weight }) => weight <= 0).map(({ text }) => text),
    explanation: right.feedback,
  };
}

function entryOf(block: string, category: string): Entry | Fault {
  const [, title = "", rest = ""] = hideEscapes(block).match(/^\s*(?:::(.*?)::)?(.*)$/s) ?? [];
  const [, before = "", inside, after = ""] = rest.match(/^([^{}]*)\{([^{}]*)\}([^{}]*)$/) ?? [];
  if (inside === undefined) return fault(/[{}]/.test(rest) ? "bad_braces" : "no_answer");
  const isHtml = /^\s*\[html\]/.test(before);
  const hasGap = plain(after, isHtml).trim() !== "";
  const text = plain(hasGap ? before + BLANK + after : before.trim() || title, isHtml);
  const [body = "", feedback] = inside.split("####").map((part) => part.trim());
  const truth = body.match(/^(t|true|f|false)\s*(#|$)/i)?.[1];
  const answers = truth
    ? trueOrFalse(/^t/i.test(truth), text)
    : body.startsWith("#")
    ? numeric(body)
    : choices(body, isHtml);
  if (isFault(answers)) return answers;
  const explanation = feedback ? plain(feedback, isHtml) : answers.explanation;
  return { text, ...answers, explanation, category, needsPicture: /<img\b/.test(before) };
}

/** Moodle's GIFT. `null` for a text with no answers in braces. */
export function readGift(content: string): Row[] | null {
  if (!/\{\s*([=~#]|(t|true|f|false)\s*[#}])/i.test(content)) return null;
  const blocks: { row: number; text: string; category: string }[] = [];
  let [category, depth, isOpen, isAnswered] = ["", 0, false, false];
  for (const [index, raw] of content.split("\n").entries()) {
    // One more than the limit is enough for the file to be refused.
    if (blocks.length > MAX_ROWS) break;
    const line = raw.trim();
    const marks = hideEscapes(line);
    if (line.startsWith("//")) continue;
    if (/^\$CATEGORY:/i.test(line)) {
      category = line.slice(line.indexOf(":") + 1).split("/").at(-1)?.trim() ?? "";
      continue;
    }
    // A blank line ends a question, unless the options go on after it.
    if (!line) isOpen = false;
    else {
      const last = blocks.at(-1);
      const goesOn = depth > 0 && /^[=~#}]/.test(line);
      const startsAnother = isAnswered && (line.startsWith("::") || marks.includes("{"));
      if (last && (goesOn || (isOpen && !startsAnother))) last.text += `\n${line}`;
      else {
        blocks.push({ row: index + 1, text: line, category });
        [depth, isAnswered] = [0, false];
      }
      depth += marks.split("{").length - marks.split("}").length;
      isAnswered ||= marks.includes("}");
      isOpen = true;
    }
  }
  return blocks.map(({ row, text, category }) => ({ row, ...entryOf(text, category) }));
}

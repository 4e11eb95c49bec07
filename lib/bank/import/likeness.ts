import type { Bank } from "@/lib/bank/bank.ts";
import type { Category } from "@/lib/bank/category.ts";
import type { QuestionLine } from "@/lib/bank/question.ts";
import { Shelf } from "@/lib/bank/shelf.ts";
import { type Match, matchesOn } from "@/lib/bank/similar/similar.ts";
import { preparedShelves } from "@/lib/bank/similar/word_index.ts";
import { firstLang } from "@/lib/bank/wordings.ts";
import { LANGS } from "@/lib/i18n/lang.ts";
import { mapBreathing } from "@/lib/platform/breathe.ts";

/** A new question's text, and that of the nearest one in the bank or earlier in its file. */
export interface Likeness {
  level: Match["level"];
  text: string;
  other: string;
}

interface Batch {
  category: Category;
  lines: QuestionLine[];
  likenesses: Likeness[];
}

/** Runs the near-duplicate check on an import. A high likeness holds its question for review. */
export async function screened<One extends Batch>(bank: Bank, batches: One[]): Promise<One[]> {
  const lines = batches.flatMap((batch) => batch.lines);
  const langs = LANGS.filter((lang) => lines.some((line) => line[lang]));
  const shelves = (await Array.fromAsync(langs, (lang) => preparedShelves(bank, lang)))[0] ?? [];
  const withFile = [
    ...shelves,
    ...batches.map(({ category, lines }) => new Shelf(category, lines)),
  ];
  const places = new Map(lines.map(({ id }, place) => [id, place]));

  function likenessOf(line: QuestionLine): Likeness | undefined {
    const lang = firstLang(line);
    const { text = "", answer } = line[lang] ?? {};
    const match = matchesOn(withFile, { ...line, lang, text, answer })
      .find(({ question }) => (places.get(question.id) ?? -1) < (places.get(line.id) ?? 0));
    return match && { level: match.level, text, other: match.question[lang]?.text ?? "" };
  }

  return await Array.fromAsync(batches, async (batch) => {
    const found = await mapBreathing(batch.lines, likenessOf);
    return {
      ...batch,
      lines: batch.lines.map((line, n) =>
        found[n]?.level === "high" ? { ...line, review: "review" } : line
      ),
      likenesses: found.filter((likeness) => likeness !== undefined),
    };
  });
}

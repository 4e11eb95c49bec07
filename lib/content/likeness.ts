// The near-duplicate check as the workflow uses it: high holds a question, medium warns.
import type { BankServices } from "@/lib/bank/bank.ts";
import type { Content, Question } from "@/lib/bank/question.ts";
import { type Match, similarTo } from "@/lib/bank/similar/similar.ts";
import type { Audience } from "@/lib/bank/taxonomy.ts";
import { type Lang, LANGS } from "@/lib/i18n/lang.ts";
import { isPublished, workingContent } from "./content.ts";
import { asksAnew } from "./differences.ts";

const MOST_SHOWN = 6;

export interface Likeness extends Match {
  lang: Lang;
}

/** Each near question once, in the language where it is nearest. */
export async function likenessesOf(
  services: BankServices,
  { id, audience }: { id: string; audience?: Audience },
  content: Content,
): Promise<Likeness[]> {
  const { fact, media } = content;
  const found: Likeness[] = [];
  for (const lang of LANGS) {
    const wording = content[lang];
    if (!wording) continue;
    const matches = await similarTo(services, { id, audience, lang, fact, media, ...wording });
    found.push(...matches.map((match) => ({ ...match, lang })));
  }
  return found
    .filter(({ question }) => question.review !== "withdrawn")
    .sort((a, b) => Number(isHigh(b)) - Number(isHigh(a)))
    .filter((one, n, all) => all.findIndex(({ question }) => question.id === one.question.id) === n)
    .slice(0, MOST_SHOWN);
}

export function isHigh({ level }: Match): boolean {
  return level === "high";
}

/** Whether publishing `content` must wait for a reviewer. What is in play as it is need not. */
export async function isHeld(
  services: BankServices,
  question: Question,
  content = workingContent(question),
): Promise<boolean> {
  if (isPublished(question) && !asksAnew(question, content)) return false;
  return (await likenessesOf(services, question, content)).some(isHigh);
}

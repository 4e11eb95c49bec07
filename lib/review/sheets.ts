// Reading through what plays unapproved, a category and a sheet at a time.
import type { BankServices } from "@/lib/bank/bank.ts";
import type { Category } from "@/lib/bank/category.ts";
import { isApproved, type Question } from "@/lib/bank/question.ts";
import { isPlayable, type Shelf } from "@/lib/bank/shelf.ts";
import { SHEET_SIZE } from "@/lib/content/limits.ts";
import { memoByObject } from "@/lib/platform/memo.ts";

export interface Progress {
  category: Category;
  approved: number;
  playable: number;
}

export interface Sheet extends Progress {
  questions: Question[];
  isLast: boolean;
}

const progressOn = memoByObject(({ category, questions }: Shelf): Progress => {
  const playable = questions.filter(isPlayable);
  return { category, playable: playable.length, approved: playable.filter(isApproved).length };
});

export async function approvalProgress({ bank }: BankServices): Promise<Progress[]> {
  return (await bank.everyShelf()).map(progressOn).filter(({ playable }) => playable > 0);
}

/** In the order of ids, so that what a reviewer passed over does not come straight back. */
export function sheetOn(shelf: Shelf, after = ""): Sheet {
  const left = shelf.questions
    // Approving a question with a waiting change would publish that change unseen.
    .filter((one) => isPlayable(one) && !isApproved(one) && !one.change && one.id > after)
    .sort((a, b) => a.id < b.id ? -1 : 1);
  const questions = left.slice(0, SHEET_SIZE);
  return { ...progressOn(shelf), questions, isLast: left.length <= SHEET_SIZE };
}

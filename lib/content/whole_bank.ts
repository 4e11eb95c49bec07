// The shared bank as the staff see it: the children's part too, and what is out of play.
import type { Bank } from "@/lib/bank/bank.ts";
import type { Category } from "@/lib/bank/category.ts";
import type { Question } from "@/lib/bank/question.ts";

export async function everyCategory(bank: Bank): Promise<Category[]> {
  return (await bank.everyShelf()).map(({ category }) => category);
}

/** Loads every category. */
export async function everyQuestion(bank: Bank): Promise<Question[]> {
  return (await bank.everyShelf()).flatMap(({ questions }) => questions);
}

import type { BankServices } from "@/lib/bank/bank.ts";
import type { Category } from "@/lib/bank/category.ts";
import type { Question } from "@/lib/bank/question.ts";
import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { changeQuestion, findQuestion, type Order, type Staffer } from "./change.ts";
import { everyCategory } from "./whole_bank.ts";

/** A question stays with its age band, and one to act or to listen to stays with its kind. */
export async function destinationsFrom(
  { bank }: BankServices,
  { audience, kind }: Category,
): Promise<Category[]> {
  return (await everyCategory(bank))
    .filter((other) => other.audience === audience && other.kind === kind);
}

/** Files a question under another category. It keeps its id, versions, reports and answers. */
export async function moveQuestion(
  services: BankServices,
  staffer: Staffer,
  order: Omit<Order, "step">,
  destination: string,
): Promise<Question | Refusal> {
  const found = await findQuestion(services, order);
  if (!found) return refuse("not_found");
  const to = (await destinationsFrom(services, found.category)).find(({ id }) =>
    id === destination
  );
  if (!to) return refuse("bad_draft_category", { field: "category" });
  return await changeQuestion(services, staffer, { ...order, step: { type: "move", to } });
}

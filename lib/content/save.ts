import type { BankServices } from "@/lib/bank/bank.ts";
import type { Content, Question } from "@/lib/bank/question.ts";
import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { changeQuestion, findQuestion, type Order, type Staffer } from "./change.ts";
import { stateOf } from "./content.ts";
import { isHeld } from "./likeness.ts";
import type { Stage } from "./steps.ts";

/** Saves new content. What is very like another question goes to review instead of into play. */
export async function saveContent(
  services: BankServices,
  staffer: Staffer,
  { content, to, ...order }: Omit<Order, "step"> & { content: Content; to: Stage },
): Promise<Question | Refusal> {
  const found = await findQuestion(services, order);
  if (!found) return refuse("not_found");
  const mustWait = to === "published" && staffer.reviews &&
    await isHeld(services, found.question, content);
  const step = { type: "save", content, to: mustWait ? "review" : to } as const;
  return await changeQuestion(services, staffer, { ...order, step });
}

/** As far as a member of staff can take a change on their own. */
export function furthestFor({ reviews }: Staffer, question: Question): Stage {
  const state = stateOf(question);
  if (state === "draft") return state;
  return reviews && state === "published" ? state : "review";
}

// One step on the questions that were ticked in a list, or on the one that is open.
import { z } from "zod";
import type { BankServices } from "@/lib/bank/bank.ts";
import type { Question } from "@/lib/bank/question.ts";
import { DIFFICULTIES } from "@/lib/bank/taxonomy.ts";
import { changeQuestion, findQuestion, type Order, type Staffer } from "@/lib/content/change.ts";
import { isHeld } from "@/lib/content/likeness.ts";
import { SHEET_SIZE } from "@/lib/content/limits.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { liveClaims } from "./claims.ts";

const stepSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("level"), difficulty: z.enum(DIFFICULTIES) }),
  z.object({
    type: z.enum([
      "submit",
      "approve",
      "discard",
      "withdraw",
      "reinstate",
      "scored_only",
      "any_play",
    ]),
  }),
]);

export type BulkStep = z.infer<typeof stepSchema>["type"];

const ticksSchema = z.array(
  z.string().regex(/^[\w-]+\/[\w-]+\/\d{1,9}$/).transform((tick) => {
    const [category = "", id = "", revision] = tick.split("/");
    return { category, id, revision: Number(revision) };
  }),
).min(1).max(SHEET_SIZE);

/** Names a question as it was seen, so that nobody approves what changed since. */
export function tickOf({ category, id, revision = 0 }: Question): string {
  return `${category}/${id}/${revision}`;
}

export function readOrders(fields: URLSearchParams): Order[] | Refusal {
  const step = stepSchema.safeParse({ type: fields.get("act"), difficulty: fields.get("to") }).data;
  const ticks =
    ticksSchema.safeParse(fields.getAll(fields.has("every") ? "shown" : "question")).data;
  return step && ticks ? ticks.map((tick) => ({ ...tick, step })) : refuse("bad_no_selection");
}

/** Each question stands or falls alone. Gives a refusal, or `null`, for each. */
export async function takeOrders(
  services: BankServices,
  staffer: Staffer,
  orders: Order[],
): Promise<(Refusal | null)[]> {
  const claims = await liveClaims(services);
  // Every check comes before any change, which would have its category indexed again.
  const bars = await Array.fromAsync(orders, async (order) => {
    if ((claims.get(order.id)?.by ?? staffer.id) !== staffer.id) return refuse("review_claimed");
    const found = order.step.type === "approve" && await findQuestion(services, order);
    return found && await isHeld(services, found.question) ? refuse("looks_duplicated") : null;
  });
  return await Array.fromAsync(orders, async (order, index) => {
    const outcome = bars[index] ?? await changeQuestion(services, staffer, order);
    return outcome instanceof Refusal ? outcome : null;
  });
}

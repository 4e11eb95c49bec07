import { z } from "zod";
import type { Category } from "@/lib/bank/category.ts";
import type { Question } from "@/lib/bank/question.ts";
import { findQuestion, type Staffer } from "@/lib/content/change.ts";
import { stateOf } from "@/lib/content/content.ts";
import { MAX_FORM_BYTES } from "@/lib/content/limits.ts";
import { questionPath } from "@/lib/content/paths.ts";
import type { Stage } from "@/lib/content/steps.ts";
import { refuse } from "@/lib/i18n/refusal.ts";
import { can } from "@/lib/staff/roles.ts";
import { readBytes } from "./body.ts";
import { type Ctx, dress, type State } from "./define.ts";
import { orRefuse } from "./problems.ts";

/** One that is missing matches no question, so the form is refused as out of date. */
export const revisionSchema = z.string().regex(/^\d{1,9}$/).transform(Number).catch(-1);

export function stafferOf(state: State): Staffer & { id: string } {
  const { playerId, role = null } = state;
  return {
    id: playerId,
    edits: can(role, "edit_content"),
    reviews: can(role, "review_content"),
    marks: can(role, "manage_site"),
  };
}

export function dressDesk(ctx: Ctx, title: string): void {
  dress(ctx, title, "admin", "content");
}

/** The question that the address names. Ends the request if there is none. */
export async function namedQuestion(ctx: Ctx): Promise<{ question: Question; category: Category }> {
  const { category = "", id = "" } = ctx.params;
  return orRefuse(await findQuestion(ctx.state.services, { category, id }) ?? refuse("not_found"));
}

/** The editor's form, and the stage that its button asks for: none for a preview. */
export async function readEditor(ctx: Ctx): Promise<{ fields: URLSearchParams; to?: Stage }> {
  const text = new TextDecoder().decode(await readBytes(ctx.req, MAX_FORM_BYTES));
  const fields = new URLSearchParams(text);
  return { fields, to: z.enum(["draft", "review", "published"]).safeParse(fields.get("to")).data };
}

/** The editor's address, with word of how far a save went. */
export function savedPath(question: Question, asked: Stage): string {
  const state = stateOf(question);
  return `${questionPath(question)}?done=${state === asked ? state : "held"}`;
}

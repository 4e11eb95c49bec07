import { type Ctx, define } from "@/lib/web/define.ts";
import { langIn, reviewPath } from "@/lib/web/review.ts";

/** A 308 has the browser send a form again, and the review queue reads the same fields. */
function toReview(ctx: Ctx): Response {
  return ctx.redirect(reviewPath(langIn(ctx.url), ctx.params.id), 308);
}

export const handler = define.handlers({ GET: toReview, POST: toReview });

import { define } from "@/lib/web/define.ts";
import { langIn, reviewPath } from "@/lib/web/review.ts";

export const handler = define.handlers({
  GET: (ctx) => ctx.redirect(reviewPath(langIn(ctx.url)), 308),
});

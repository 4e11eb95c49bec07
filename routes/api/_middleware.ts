import { explain } from "@/lib/i18n/explain.ts";
import { define } from "@/lib/web/define.ts";
import { refusalFor, statusOf } from "@/lib/web/problems.ts";

export default define.middleware(async (ctx) => {
  try {
    return await ctx.next();
  } catch (error) {
    const refusal = refusalFor(ctx, error);
    return Response.json(explain(refusal, ctx.state.reader), { status: statusOf(refusal) });
  }
});

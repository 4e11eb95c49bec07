import { moveQuestion } from "@/lib/content/move.ts";
import { questionPath } from "@/lib/content/paths.ts";
import { readForm } from "@/lib/web/body.ts";
import { namedQuestion, revisionSchema, stafferOf } from "@/lib/web/content.ts";
import { define, seeOther } from "@/lib/web/define.ts";
import { orRefuse } from "@/lib/web/problems.ts";

export const handler = define.handlers({
  async POST(ctx) {
    const { question: { category, id } } = await namedQuestion(ctx);
    const fields = await readForm(ctx.req);
    const order = { category, id, revision: revisionSchema.parse(fields.get("revision")) };
    const to = fields.get("category") ?? "";
    const moved = orRefuse(await moveQuestion(ctx.state.services, stafferOf(ctx.state), order, to));
    return seeOther(ctx, `${questionPath(moved)}?done=moved`);
  },
});

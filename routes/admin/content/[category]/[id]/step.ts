import { questionPath } from "@/lib/content/paths.ts";
import { readOrders, takeOrders } from "@/lib/review/bulk.ts";
import { readForm } from "@/lib/web/body.ts";
import { namedQuestion, stafferOf } from "@/lib/web/content.ts";
import { define, seeOther } from "@/lib/web/define.ts";
import { orRefuse } from "@/lib/web/problems.ts";

export const handler = define.handlers({
  async POST(ctx) {
    const { question } = await namedQuestion(ctx);
    const orders = orRefuse(readOrders(await readForm(ctx.req)));
    const [refusal] = await takeOrders(
      ctx.state.services,
      stafferOf(ctx.state),
      orders.slice(0, 1),
    );
    orRefuse(refusal);
    const done = orders[0]?.step.type === "withdraw" ? "withdrawn" : "step";
    return seeOther(ctx, `${questionPath(question)}?done=${done}`);
  },
});

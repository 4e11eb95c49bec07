import { nextOf, toGoogle } from "@/lib/web/account.ts";
import { define, seeOther } from "@/lib/web/define.ts";
import { orRefuse } from "@/lib/web/problems.ts";

export const handler = define.handlers({
  GET: (ctx) => seeOther(ctx, "/account/sign-in"),
  POST: async (ctx) => orRefuse(await toGoogle(ctx, { purpose: "sign_in", next: nextOf(ctx.url) })),
});

import { define, seeOther } from "@/lib/web/define.ts";
import { kidsIntro } from "../(_shared)/kids_intro.tsx";

export const handler = define.handlers({
  GET: (ctx) => ctx.state.child ? seeOther(ctx, "/kids/pick") : kidsIntro(ctx),
});

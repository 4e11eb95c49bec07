import { storedFormat } from "@/lib/platform/format.ts";
import { define } from "@/lib/web/define.ts";

export const handler = define.handlers({
  GET: async (ctx) =>
    Response.json({ ok: true, format: await storedFormat(ctx.state.services.kv) }),
});

import { storedFormat } from "@/lib/platform/format.ts";
import { define } from "@/lib/web/define.ts";

const headers = { "cache-control": "no-store" };

export const handler = define.handlers({
  async GET({ state: { services: { kv, log } } }) {
    try {
      return Response.json({ ok: true, format: await storedFormat(kv) }, { headers });
    } catch (error) {
      log.error("health_check_failed", error);
      return Response.json({ ok: false }, { status: 503, headers });
    }
  },
});

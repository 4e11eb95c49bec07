import { refuse } from "@/lib/i18n/refusal.ts";
import { asPrometheus } from "@/lib/monitor/prometheus.ts";
import { isSameSecret } from "@/lib/platform/secret.ts";
import { define } from "@/lib/web/define.ts";
import { bearerOf } from "@/lib/web/identity.ts";
import { Refused } from "@/lib/web/problems.ts";

export const handler = define.handlers({
  GET({ req, state: { services: { settings, metrics, rooms } } }) {
    const token = settings.LAMMA_METRICS_TOKEN;
    if (!token) throw new Refused(refuse("not_found"));
    if (!isSameSecret(bearerOf(req) ?? "", token)) throw new Refused(refuse("bad_token"));
    return new Response(asPrometheus(metrics.read(rooms.load())), {
      headers: { "content-type": "text/plain; version=0.0.4", "cache-control": "no-store" },
    });
  },
});

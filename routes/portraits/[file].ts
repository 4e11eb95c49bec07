import { HttpError } from "fresh";
import { portraitAt } from "@/lib/site/tags.ts";
import { define } from "@/lib/web/define.ts";

export const handler = define.handlers({
  async GET({ state: { services: { kv, site } }, url }) {
    const bytes = await portraitAt(kv, site.flairs, url.pathname);
    if (!bytes) throw new HttpError(404);
    return new Response(bytes, {
      headers: {
        "content-type": "image/webp",
        "cache-control": "private, max-age=86400, immutable",
      },
    });
  },
});

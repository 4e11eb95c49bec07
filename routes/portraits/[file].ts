import { portraitAt } from "@/lib/site/tags.ts";
import { define } from "@/lib/web/define.ts";
import { pictureResponse } from "@/lib/web/files.ts";

export const handler = define.handlers({
  async GET({ state: { services: { kv, site } }, url }) {
    const bytes = await portraitAt(kv, site.flairs, url.pathname);
    return pictureResponse(bytes, "image/webp");
  },
});

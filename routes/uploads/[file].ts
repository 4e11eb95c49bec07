import { HttpError } from "fresh";
import { readUpload } from "@/lib/bank/uploads/uploads.ts";
import { define } from "@/lib/web/define.ts";

export const handler = define.handlers({
  async GET(ctx) {
    const bytes = await readUpload(ctx.state.services.kv, ctx.url.pathname);
    if (!bytes) throw new HttpError(404);
    return new Response(bytes, {
      headers: {
        "content-type": "image/webp",
        "cache-control": "private, max-age=86400, immutable",
      },
    });
  },
});

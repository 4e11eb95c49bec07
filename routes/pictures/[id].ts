import { HttpError } from "fresh";
import { pictureType } from "@/lib/pictures/picture_type.ts";
import { loadPicture } from "@/lib/pictures/store.ts";
import { define } from "@/lib/web/define.ts";

export const handler = define.handlers({
  async GET(ctx) {
    const bytes = await loadPicture(ctx.state.services.kv, ctx.params.id ?? "");
    const type = bytes && await pictureType(bytes);
    if (!type) throw new HttpError(404);
    return new Response(bytes, {
      headers: { "content-type": type, "cache-control": "private, max-age=86400, immutable" },
    });
  },
});

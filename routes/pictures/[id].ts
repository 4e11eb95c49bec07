import { pictureType } from "@/lib/pictures/picture_type.ts";
import { loadPicture } from "@/lib/pictures/store.ts";
import { define } from "@/lib/web/define.ts";
import { pictureResponse } from "@/lib/web/files.ts";

export const handler = define.handlers({
  async GET(ctx) {
    const bytes = await loadPicture(ctx.state.services.kv, ctx.params.id ?? "");
    return pictureResponse(bytes, bytes && await pictureType(bytes));
  },
});

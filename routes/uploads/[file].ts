import { readUpload } from "@/lib/bank/uploads/uploads.ts";
import { define } from "@/lib/web/define.ts";
import { pictureResponse } from "@/lib/web/files.ts";

export const handler = define.handlers({
  async GET(ctx) {
    const bytes = await readUpload(ctx.state.services.kv, ctx.url.pathname);
    return pictureResponse(bytes, "image/webp");
  },
});

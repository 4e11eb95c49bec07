import { HttpError } from "fresh";
import { stillSchema } from "@/lib/media/tmdb.ts";
import { pictureType } from "@/lib/pictures/picture_type.ts";
import { define } from "@/lib/web/define.ts";

/** A thumbnail, passed through so that no page loads a picture from another site. */
export const handler = define.handlers({
  async GET(ctx) {
    const still = stillSchema.safeParse(ctx.url.searchParams.get("still")).data;
    const bytes = still && await ctx.state.services.tmdb?.file(still, "w300");
    if (!(bytes instanceof Uint8Array)) throw new HttpError(404);
    const type = await pictureType(bytes);
    if (!type) throw new HttpError(404);
    return new Response(bytes, { headers: { "content-type": type } });
  },
});

import { HttpError } from "fresh";
import { UNAVAILABLE } from "@/lib/platform/remote.ts";
import { clipResponse } from "@/lib/web/assets.ts";
import { define } from "@/lib/web/define.ts";

export const handler = define.handlers({
  async GET(ctx) {
    const sound = await ctx.state.services.outside.streams.sound(ctx.url.pathname);
    if (sound === null) throw new HttpError(404);
    if (sound === UNAVAILABLE) return new Response(null, { status: 503 });
    // Apple's addresses name neither the song nor the singer.
    if ("url" in sound) return ctx.redirect(sound.url);
    const headers = { "content-type": "audio/mpeg", "cache-control": "private, max-age=86400" };
    return clipResponse(sound.bytes, ctx.req.headers.get("range"), new Headers(headers));
  },
});

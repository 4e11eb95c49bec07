import { renderSVG } from "uqr";
import { localPath, reachableOrigin } from "@/lib/web/address.ts";
import { define } from "@/lib/web/define.ts";

const LONGEST_PATH = 200;

/** A QR code for a path on this site, at an address that phones can reach. */
export const handler = define.handlers({
  GET(ctx) {
    const path = localPath(ctx.url.searchParams.get("to")).slice(0, LONGEST_PATH);
    const svg = renderSVG(reachableOrigin(ctx, ctx.state.services.settings) + path, { border: 2 });
    return new Response(svg, { headers: { "content-type": "image/svg+xml" } });
  },
});

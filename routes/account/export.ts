import { exportOf } from "@/lib/accounts/export.ts";
import { takeTry } from "@/lib/accounts/throttle.ts";
import { forHolders } from "@/lib/web/account.ts";
import { define } from "@/lib/web/define.ts";
import { download } from "@/lib/web/mine.ts";
import { orRefuse } from "@/lib/web/problems.ts";

export const handler = define.handlers({
  GET: forHolders(async ({ state: { services } }, { device, profile, address }) => {
    orRefuse(await takeTry(services, address, "export"));
    const body = ReadableStream.from(exportOf(services, device.player))
      .pipeThrough(new TextEncoderStream());
    // As JSON it would be compressed, and so held whole in memory.
    return download(body, "application/octet-stream", `lamma ${profile.name}`, "json");
  }),
});

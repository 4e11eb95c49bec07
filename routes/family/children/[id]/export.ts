import { exportOf } from "@/lib/accounts/export.ts";
import { takeTry } from "@/lib/accounts/throttle.ts";
import { changeFamily } from "@/lib/family/change.ts";
import { define } from "@/lib/web/define.ts";
import { forParents, ownChild } from "@/lib/web/family.ts";
import { download } from "@/lib/web/mine.ts";
import { orRefuse } from "@/lib/web/problems.ts";

export const handler = define.handlers({
  GET: forParents(async ({ params, state: { services, address } }, parent) => {
    const { id, family, nickname } = ownChild(parent, params.id);
    orRefuse(await takeTry(services, address, "export"));
    await changeFamily(services, { family, act: "child_exported", target: id }, () => null);
    const body = ReadableStream.from(exportOf(services, id)).pipeThrough(new TextEncoderStream());
    return download(body, "application/octet-stream", `lamma ${nickname}`, "json");
  }),
});

import { takeTry } from "@/lib/accounts/throttle.ts";
import { changeFamily } from "@/lib/family/change.ts";
import { define } from "@/lib/web/define.ts";
import { forParents, ownChild } from "@/lib/web/family.ts";
import { orRefuse } from "@/lib/web/problems.ts";
import { exportFile } from "../../../(_shared)/account_page.tsx";

export const handler = define.handlers({
  GET: forParents(async (ctx, parent) => {
    const { services, address } = ctx.state;
    const { id, family, nickname } = ownChild(parent, ctx.params.id);
    orRefuse(await takeTry(services, address, "export"));
    await changeFamily(services, { family, act: "child_exported", target: id }, () => null);
    return exportFile(ctx, id, nickname);
  }),
});

import { takeTry } from "@/lib/accounts/throttle.ts";
import { forHolders } from "@/lib/web/account.ts";
import { define } from "@/lib/web/define.ts";
import { orRefuse } from "@/lib/web/problems.ts";
import { exportFile } from "../(_shared)/account_page.tsx";

export const handler = define.handlers({
  GET: forHolders(async (ctx, { device, profile, address }) => {
    orRefuse(await takeTry(ctx.state.services, address, "export"));
    return exportFile(ctx, device.player, profile.name);
  }),
});

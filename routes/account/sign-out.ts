import { signOut } from "@/lib/players/devices.ts";
import { leave } from "@/lib/web/account.ts";
import { define, seeOther } from "@/lib/web/define.ts";

export const handler = define.handlers({
  async POST(ctx) {
    const { services, device } = ctx.state;
    if (device) {
      await signOut(services, device.player, ({ id }) => id === device.id);
      leave(ctx);
    }
    return seeOther(ctx, "/account?done=signed_out");
  },
});

import { z } from "zod";
import { fingerprint } from "@/lib/platform/secret.ts";
import { newSeatToken } from "@/lib/players/guest.ts";
import { parseBody } from "@/lib/web/api.ts";
import { define } from "@/lib/web/define.ts";
import { orRefuse } from "@/lib/web/problems.ts";

const bodySchema = z.object({ name: z.string(), takeover: z.boolean().default(false) });

export const handler = define.handlers({
  async POST(ctx) {
    const { services, address } = ctx.state;
    const { name, takeover } = await parseBody(ctx, bodySchema);
    const token = newSeatToken();
    const member = { playerId: fingerprint(token), address };
    orRefuse(await services.rooms.join(ctx.params.code ?? "", member, name, takeover));
    return Response.json({ token }, { status: 201 });
  },
});

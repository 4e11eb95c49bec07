import { z } from "zod";
import { fingerprint } from "@/lib/platform/secret.ts";
import { newSeatToken } from "@/lib/players/guest.ts";
import { settingsSchema } from "@/lib/rooms/actions.ts";
import { parseBody } from "@/lib/web/api.ts";
import { define } from "@/lib/web/define.ts";
import { orRefuse } from "@/lib/web/problems.ts";

const bodySchema = z.object({
  game: z.string(),
  name: z.string(),
  settings: settingsSchema.optional(),
});

export const handler = define.handlers({
  async POST(ctx) {
    const { services, address, reader } = ctx.state;
    const wanted = { ...await parseBody(ctx, bodySchema), lang: reader.lang };
    const token = newSeatToken();
    const { code } = orRefuse(
      await services.rooms.create({ playerId: fingerprint(token), address }, wanted),
    );
    return Response.json({ code, token }, { status: 201 });
  },
});

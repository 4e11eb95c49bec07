import { z } from "zod";
import { signInWithTelegram } from "@/lib/accounts/telegram.ts";
import { takeTry } from "@/lib/accounts/throttle.ts";
import { refuse } from "@/lib/i18n/refusal.ts";
import { userFromInitData } from "@/lib/telegram/init_data.ts";
import { langOf } from "@/lib/telegram/user.ts";
import { readJson } from "@/lib/web/body.ts";
import { define } from "@/lib/web/define.ts";
import { orRefuse } from "@/lib/web/problems.ts";
import { listedLang } from "@/lib/web/visitor.ts";

const bodySchema = z.object({ initData: z.string() });

export const handler = define.handlers({
  async POST(ctx) {
    const { services } = ctx.state;
    const { config } = orRefuse(services.telegram ?? refuse("not_found"));
    const initData = bodySchema.safeParse(await readJson(ctx.req)).data?.initData ?? "";
    const user = orRefuse(
      userFromInitData(initData, config.token, services.clock.now()) ?? refuse("bad_init_data"),
    );
    // By user, since many players share one proxy's address.
    orRefuse(await takeTry(services, `telegram ${user.id}`, "signIn"));
    const lang = langOf(user, listedLang(ctx.req));
    return Response.json(await signInWithTelegram(services, user, lang));
  },
});

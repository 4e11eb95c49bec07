import { z } from "zod";
import { TakeRole } from "@/components/account/take_role.tsx";
import { Empty } from "@/components/ui/page.tsx";
import { STAFF } from "@/content/i18n/staff.ts";
import { TEAM } from "@/content/i18n/team.ts";
import { refuse } from "@/lib/i18n/refusal.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { profileOf } from "@/lib/players/profile.ts";
import { accept, invitationPath, liveInvitation } from "@/lib/staff/invitations.ts";
import { forHolders } from "@/lib/web/account.ts";
import { define, seeOther } from "@/lib/web/define.ts";
import { orRefuse } from "@/lib/web/problems.ts";
import { accountPage } from "../(_shared)/account_page.tsx";

const keySchema = z.string().max(200).catch("");

export const handler = define.handlers({
  // Looking spends nothing, since a chat app opens a link to preview it.
  async GET(ctx) {
    const { services, playerId, reader } = ctx.state;
    const key = keySchema.parse(ctx.url.searchParams.get("key"));
    const { role } = orRefuse(await liveInvitation(services, key) ?? refuse("staff_link_spent"));
    const profile = await profileOf(services.kv, playerId);
    const t = translator(TEAM, reader);
    const staff = translator(STAFF, reader);
    return accountPage(ctx, t("invited"), undefined, () => (
      <Empty art="handshake">
        <h1>{t("invited")}</h1>
        <p>{staff("your_role", { role: staff(`role_${role}`) })}</p>
        <TakeRole
          accept={profile && t("accept_as", { name: profile.name })}
          path={invitationPath(key)}
          reader={reader}
        />
      </Empty>
    ));
  },

  POST: forHolders(async (ctx, { device }) => {
    const key = keySchema.parse(ctx.url.searchParams.get("key"));
    orRefuse(await accept(ctx.state.services, device.player, key));
    return seeOther(ctx, "/admin");
  }),
});

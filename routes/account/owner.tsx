import { z } from "zod";
import { TakeRole } from "@/components/account/take_role.tsx";
import { Empty } from "@/components/ui/page.tsx";
import { STAFF } from "@/content/i18n/staff.ts";
import { refuse } from "@/lib/i18n/refusal.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { profileOf } from "@/lib/players/profile.ts";
import { claimOwnership, openOffer, ownerPath } from "@/lib/staff/first_owner.ts";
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
    orRefuse(await openOffer(services, key) ?? refuse("owner_link_spent"));
    const profile = await profileOf(services.kv, playerId);
    const t = translator(STAFF, reader);
    return accountPage(ctx, t("own_site"), undefined, () => (
      <Empty art="crown">
        <h1>{t("own_site")}</h1>
        <p>{t("own_site_is")}</p>
        <TakeRole
          accept={profile && t("own_as", { name: profile.name })}
          path={ownerPath(key)}
          reader={reader}
        />
      </Empty>
    ));
  },

  POST: forHolders(async (ctx, { device }) => {
    const key = keySchema.parse(ctx.url.searchParams.get("key"));
    orRefuse(await claimOwnership(ctx.state.services, device.player, key));
    return seeOther(ctx, "/admin");
  }),
});

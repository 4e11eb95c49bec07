import { Reward } from "@/components/family/teens.tsx";
import { Art } from "@/components/ui/art.tsx";
import { Empty, Heading } from "@/components/ui/page.tsx";
import { FAMILY } from "@/content/i18n/family.ts";
import { TEENS } from "@/content/i18n/family_teens.ts";
import { honourBoard } from "@/lib/family/honours.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { define } from "@/lib/web/define.ts";
import { familyPage } from "../(_shared)/family_page.tsx";

export const handler = define.handlers({
  async GET(ctx) {
    const { reader, services: { kv, clock } } = ctx.state;
    const t = translator(TEENS, reader);
    const names = await honourBoard(kv, clock.now());
    return familyPage(ctx, { title: t("honour"), width: "reading" }, () => (
      <>
        <Heading art="shooting-star" title={t("honour")} lead={t("honour_lead")} />
        {names.length === 0
          ? (
            <Empty art="seedling">
              <p>{t("honour_empty")}</p>
              <Reward reader={reader} of="turned_thirteen" />
              <a class="button primary" href="/kids">{translator(FAMILY, reader)("worlds")}</a>
            </Empty>
          )
          : (
            <ul class="tiles">
              {names.map((name) => (
                <li key={name} class="panel fact">
                  <Art name="glowing-star" />
                  <b class="grow">
                    <bdi>{name}</bdi>
                  </b>
                </li>
              ))}
            </ul>
          )}
      </>
    ));
  },
});

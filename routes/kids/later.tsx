import { WaysOut } from "@/components/family/ways_out.tsx";
import { Empty } from "@/components/ui/page.tsx";
import { FAMILY } from "@/content/i18n/family.ts";
import { pauseNow } from "@/lib/family/screen_time.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { define, seeOther } from "@/lib/web/define.ts";
import { onChildDevice } from "@/lib/web/family.ts";
import { familyPage } from "../(_shared)/family_page.tsx";

export const handler = define.handlers({
  GET: onChildDevice(async (ctx, device) => {
    const { reader, services, child } = ctx.state;
    const t = translator(FAMILY, reader);
    const pause = child && await pauseNow(services, child.child);
    if (!pause) return seeOther(ctx, "/kids");
    return familyPage(ctx, { title: t(pause), width: "narrow" }, () => (
      <>
        <Empty art={pause === "quiet_hours" ? "sleeping-face" : "waving-hand"}>
          <h1>{t(pause)}</h1>
          <p>{t(`${pause}_is`)}</p>
          <a class="button" href="/kids">{t("ask_again")}</a>
        </Empty>
        <WaysOut reader={reader} canPick={device.children.length > 1} />
      </>
    ));
  }),
});

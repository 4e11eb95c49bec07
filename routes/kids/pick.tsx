import { ChildName } from "@/components/family/parts.tsx";
import { WaysOut } from "@/components/family/ways_out.tsx";
import { tone } from "@/components/ui/art.tsx";
import { FAMILY } from "@/content/i18n/family.ts";
import { childrenOf } from "@/lib/family/family.ts";
import { changeDevice } from "@/lib/family/linking.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { define, seeOther } from "@/lib/web/define.ts";
import { onChildDevice, readFamilyForm } from "@/lib/web/family.ts";
import { orRefuse } from "@/lib/web/problems.ts";
import { familyPage } from "../(_shared)/family_page.tsx";

export const handler = define.handlers({
  GET: onChildDevice(async (ctx, device) => {
    const { reader, services: { kv } } = ctx.state;
    const title = translator(FAMILY, reader)("pick");
    const children = await childrenOf(kv, device);
    return familyPage(ctx, { title, width: "reading" }, () => (
      <>
        <h1 class="centre picker-title">{title}</h1>
        <form class="picker" method="post">
          {children.map((child, index) => (
            <button
              key={child.id}
              type="submit"
              class={`button toned ${tone(index + 1)}`}
              name="id"
              value={child.id}
            >
              <ChildName child={child} />
            </button>
          ))}
        </form>
        <WaysOut reader={reader} />
      </>
    ));
  }),

  POST: onChildDevice(async (ctx, device) => {
    const { id } = await readFamilyForm(ctx);
    orRefuse(await changeDevice(ctx.state.services.kv, device.id, { current: id || null }));
    return seeOther(ctx, "/kids");
  }),
});

import { CurrentPassword } from "@/components/account/fields.tsx";
import { FoldedForm } from "@/components/account/parts.tsx";
import { NewPin, PinField } from "@/components/family/fields.tsx";
import { Art } from "@/components/ui/art.tsx";
import { Notice, Problem } from "@/components/ui/form.tsx";
import { Heading } from "@/components/ui/page.tsx";
import { FAMILY } from "@/content/i18n/family.ts";
import { waysIn } from "@/lib/accounts/credentials.ts";
import type { ChildDevice } from "@/lib/family/devices.ts";
import { GATE_OPEN_MS } from "@/lib/family/limits.ts";
import { changeDevice, unlinkDevice } from "@/lib/family/linking.ts";
import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { checkPin, resetPin } from "@/lib/parenting/pin.ts";
import { type Ctx, define, seeOther } from "@/lib/web/define.ts";
import { EMPTY_FORM, holderBehind, onChildDevice, readFamilyForm } from "@/lib/web/family.ts";
import { orRefuse } from "@/lib/web/problems.ts";
import { familyPage } from "../(_shared)/family_page.tsx";

async function forms(
  ctx: Ctx,
  device: ChildDevice,
  sent = EMPTY_FORM,
  refusal?: Refusal,
): Promise<Response> {
  const { reader, services: { kv } } = ctx.state;
  const t = translator(FAMILY, reader);
  const { hasPassword } = await waysIn(kv, device.family);
  const isReset = hasPassword && sent.act === "reset";
  return familyPage(ctx, { title: t("gate"), refusal, width: "narrow" }, (problem) => (
    <>
      <Heading art="locked" title={t("gate")} lead={t("gate_lead")} />
      <a class="button toned tone-3 big" href="/kids">
        <Art name="teddy-bear" />
        {t("to_play")}
      </a>
      {ctx.url.searchParams.has("saved") && <Notice>{t("pin_saved")}</Notice>}
      <form class="panel stack" method="post" action="?">
        <Problem message={isReset ? undefined : problem} />
        <PinField reader={reader} fault={refusal?.code} />
        <button type="submit" class="button primary" name="act" value="open">
          {t("gate_open")}
        </button>
        <button type="submit" class="button" name="act" value="leave">{t("gate_leave")}</button>
      </form>
      {!hasPassword ? <p class="muted">{t("forgot_elsewhere")}</p> : (
        <FoldedForm
          act="reset"
          art="old-key"
          title={t("forgot")}
          lead={t("forgot_is")}
          button={t("save_pin")}
          problem={isReset ? problem : undefined}
        >
          <NewPin reader={reader} value={isReset ? sent.pin : ""} fault={refusal?.code} />
          <CurrentPassword reader={reader} fault={refusal?.code} />
        </FoldedForm>
      )}
    </>
  ));
}

export const handler = define.handlers({
  GET: onChildDevice((ctx, device) => forms(ctx, device)),

  POST: onChildDevice(async (ctx, device) => {
    const { services } = ctx.state;
    const sent = await readFamilyForm(ctx);
    if (sent.act === "reset") {
      const holder = await holderBehind(ctx, device);
      const refusal = holder ? await resetPin(services, holder, sent) : refuse("not_found");
      return refusal ? forms(ctx, device, sent, refusal) : seeOther(ctx, "/kids/gate?saved");
    }
    const refusal = await checkPin(services, device.family, sent.pin);
    if (refusal) return forms(ctx, device, sent, refusal);
    if (sent.act === "leave") {
      orRefuse(await unlinkDevice(services, device.family, device.id, "taken_back"));
      ctx.state.newCookies.child = "";
    } else {
      const openUntil = services.clock.now() + GATE_OPEN_MS;
      orRefuse(await changeDevice(services.kv, device.id, { openUntil }));
    }
    return seeOther(ctx, "/family");
  }),
});

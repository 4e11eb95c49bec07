import type { VNode } from "preact";
import { BackToAccount, Done } from "@/components/account/parts.tsx";
import { Fact, Heading } from "@/components/ui/page.tsx";
import { PROFILE } from "@/content/i18n/profile.ts";
import { whenWas } from "@/lib/i18n/dates.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { type Device, devicesOf, signOut } from "@/lib/players/devices.ts";
import { forHolders, readAccountForm } from "@/lib/web/account.ts";
import { define, seeOther, type State } from "@/lib/web/define.ts";
import { accountPage } from "../(_shared)/account_page.tsx";

const ALL_OTHERS = "others";

function DeviceRow({ device, state }: { device: Device; state: State }): VNode {
  const { reader, services } = state;
  const t = translator(PROFILE, reader);
  const when = (at: number): { when: string } => ({
    when: whenWas(at, services.clock.now(), reader),
  });
  const art = /iPhone|iPad|Android/.test(device.label) ? "mobile-phone" : "laptop";
  return (
    <li class="panel row spread device">
      <Fact art={art} name={device.label || t("unknown_device")}>
        {t("signed_in", when(device.signedInAt))}
        <br />
        {device.seenAt > device.signedInAt && t("last_used", when(device.seenAt))}
      </Fact>
      {device.id === state.device?.id
        ? <span class="chip">{t("this_device")}</span>
        : (
          <button type="submit" class="button" name="device" value={device.id}>
            {t("sign_out")}
          </button>
        )}
    </li>
  );
}

export const handler = define.handlers({
  GET: forHolders(async (ctx, { device: own }) => {
    const { services, reader } = ctx.state;
    const t = translator(PROFILE, reader);
    const others = (await devicesOf(services, own.player)).filter(({ id }) => id !== own.id);
    return accountPage(ctx, t("devices"), undefined, () => (
      <>
        <Heading art="mobile-phone" title={t("devices")} lead={t("devices_lead")} />
        <Done reader={reader} url={ctx.url} />
        <form class="stack" method="post">
          <ul class="stack">
            {[own, ...others].map((device) => (
              <DeviceRow key={device.id} device={device} state={ctx.state} />
            ))}
          </ul>
          {others.length > 1 && (
            <button type="submit" class="button danger" name="device" value={ALL_OTHERS}>
              {t("sign_out_others")}
            </button>
          )}
        </form>
        <BackToAccount reader={reader} />
      </>
    ));
  }),

  POST: forHolders(async (ctx, { device: own }) => {
    const { device: chosen } = await readAccountForm(ctx);
    const leaves = ({ id }: Device): boolean =>
      chosen === ALL_OTHERS ? id !== own.id : id === chosen;
    await signOut(ctx.state.services, own.player, leaves);
    return seeOther(ctx, "/account/devices?done=devices");
  }),
});

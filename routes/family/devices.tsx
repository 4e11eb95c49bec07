import { ChildName, NoChildren } from "@/components/family/parts.tsx";
import { Choices, Problem } from "@/components/ui/form.tsx";
import { Fact } from "@/components/ui/page.tsx";
import { DASHBOARD } from "@/content/i18n/family_dashboard.ts";
import { issueCode } from "@/lib/family/codes.ts";
import { childDevicesOf } from "@/lib/family/devices.ts";
import { handOver, shareDevice, unlinkDevice } from "@/lib/family/linking.ts";
import { whenWas } from "@/lib/i18n/dates.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { type Ctx, define, seeOther } from "@/lib/web/define.ts";
import {
  browserOf,
  canBecomeChilds,
  enterAsChild,
  type FamilyForm,
  forParents,
  ownChild,
  type Parent,
  readFamilyForm,
} from "@/lib/web/family.ts";
import { dashboardPage, linkCodePage } from "../(_shared)/family_page.tsx";

async function list(ctx: Ctx, parent: Parent, refusal?: Refusal): Promise<Response> {
  const { reader, childDevice, services: { kv, clock } } = ctx.state;
  const t = translator(DASHBOARD, reader);
  const { family, children } = parent;
  const devices = await childDevicesOf(kv, family);
  const ids = children.map(({ id }) => id);
  const when = (at: number): { when: string } => ({ when: whenWas(at, clock.now(), reader) });
  return dashboardPage(
    ctx,
    { section: "devices", refusal },
    (problem) =>
      children.length === 0 ? <NoChildren reader={reader} /> : (
        <div class="halves">
          <form class="panel stack" method="post" action="?">
            <h2>{t("new_device")}</h2>
            <Problem message={problem} />
            <Choices
              legend={t("who_plays")}
              name="children"
              values={ids}
              chosen={ids}
              label={(id) => <ChildName child={ownChild(parent, id)} />}
            />
            <p class="muted">{t("new_device_is")}</p>
            <button type="submit" class="button primary big" name="act" value="code">
              {t("link_other")}
            </button>
            {canBecomeChilds(ctx) && (
              <>
                <button type="submit" class="button big" name="act" value="hand_over">
                  {t("play_here")}
                </button>
                {!childDevice && <p class="muted">{t("hand_over_is")}</p>}
              </>
            )}
          </form>
          <section class="stack">
            <h2>{t("linked")}</h2>
            {devices.length === 0 && <p class="panel muted">{t("no_devices")}</p>}
            {devices.map(({ id, label, linkedAt, seenAt, children: players }) => (
              <form key={id} class="panel stack" method="post" action="?">
                <input type="hidden" name="id" value={id} />
                <Fact
                  art="mobile-phone"
                  name={id === childDevice?.id ? t("this_device") : label || t("unknown_device")}
                >
                  {t("linked_when", when(linkedAt))}
                  <br />
                  {seenAt > linkedAt && t("seen_when", when(seenAt))}
                </Fact>
                <div class="row">
                  <p class="row grow">
                    {children.filter((child) =>
                      players.includes(child.id)
                    ).map((child) => (
                      <span key={child.id} class="chip">
                        <ChildName child={child} />
                      </span>
                    ))}
                  </p>
                  <button type="submit" class="button danger" name="act" value="revoke">
                    {t("revoke")}
                  </button>
                </div>
              </form>
            ))}
          </section>
        </div>
      ),
  );
}

async function playHere(ctx: Ctx, family: string, children: string[]): Promise<Response | Refusal> {
  const { services, childDevice } = ctx.state;
  if (!canBecomeChilds(ctx)) return refuse("no_hand_over_here");
  if (childDevice) {
    return await shareDevice(services, childDevice, children) ?? seeOther(ctx, "/kids");
  }
  const token = await handOver(services, family, { ...browserOf(ctx), children });
  return token instanceof Refusal ? token : enterAsChild(ctx, token);
}

/** A parent who unlinks the device in their hands has given its PIN, and so keeps their sign-in. */
async function unlink(ctx: Ctx, family: string, id: string): Promise<Response | Refusal> {
  const { services, childDevice, newCookies } = ctx.state;
  const isHere = id === childDevice?.id;
  const refusal = await unlinkDevice(services, family, id, isHere ? "taken_back" : "revoked");
  if (refusal) return refusal;
  if (isHere) newCookies.child = "";
  return seeOther(ctx, `${isHere ? "/family" : "/family/devices"}?done=revoked`);
}

async function carryOut(ctx: Ctx, family: string, sent: FamilyForm): Promise<Response | Refusal> {
  switch (sent.act) {
    case "code": {
      const code = await issueCode(ctx.state.services, family, "device", sent.children);
      return code instanceof Refusal ? code : linkCodePage(ctx, "device", code);
    }
    case "hand_over":
      return playHere(ctx, family, sent.children);
    case "revoke":
      return unlink(ctx, family, sent.id);
    default:
      return refuse("bad_request");
  }
}

export const handler = define.handlers({
  GET: forParents((ctx, parent) => list(ctx, parent)),

  POST: forParents(async (ctx, parent) => {
    const outcome = await carryOut(ctx, parent.family.id, await readFamilyForm(ctx));
    return outcome instanceof Refusal ? list(ctx, parent, outcome) : outcome;
  }),
});

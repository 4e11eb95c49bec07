import { Tick } from "@/components/account/fields.tsx";
import { NewPin } from "@/components/family/fields.tsx";
import { ConsentNotice, FAMILY_HUE, Promises, Worlds } from "@/components/family/intro.tsx";
import { Overview } from "@/components/family/overview.tsx";
import { HonourLink } from "@/components/family/teens.tsx";
import { hueStyle } from "@/components/ui/art.tsx";
import { Problem } from "@/components/ui/form.tsx";
import { Heading } from "@/components/ui/page.tsx";
import { FAMILY } from "@/content/i18n/family.ts";
import { hasConsented } from "@/lib/family/family.ts";
import type { Refusal } from "@/lib/i18n/refusal.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { mayBeParent, renewConsent, startFamily } from "@/lib/parenting/consent.ts";
import { historyOf } from "@/lib/parenting/report.ts";
import { familyTasks } from "@/lib/parenting/tasks.ts";
import { dayOf } from "@/lib/platform/days.ts";
import { at } from "@/lib/platform/list.ts";
import { toSignIn, withNext } from "@/lib/web/account.ts";
import { type Ctx, define, seeOther } from "@/lib/web/define.ts";
import {
  canBecomeChilds,
  EMPTY_FORM,
  type FamilyForm,
  holderOf,
  type Parent,
  parentOf,
  readFamilyForm,
} from "@/lib/web/family.ts";
import { dashboardPage, familyPage } from "../(_shared)/family_page.tsx";

function invitation(ctx: Ctx): Promise<Response> {
  const { reader } = ctx.state;
  const t = translator(FAMILY, reader);
  return familyPage(ctx, { title: t("door") }, () => (
    <>
      <section class="hued invitation" style={hueStyle(FAMILY_HUE)}>
        <div class="stack">
          <div>
            <h1>{t("door")}</h1>
            <p>{t("intro_lead")}</p>
          </div>
          <div class="row">
            <a class="button primary big" href={withNext("/account/new", "/family")}>
              {t("intro_create")}
            </a>
            <a class="button big" href={withNext("/account/sign-in", "/family")}>
              {t("intro_sign_in")}
            </a>
          </div>
        </div>
        <div class="stack">
          <Promises reader={reader} />
        </div>
      </section>
      <Worlds reader={reader} />
      <div class="row even">
        <a class="button" href="/kids/link">{t("have_code")}</a>
        <a class="button" href="/kids">{t("worlds")}</a>
        <HonourLink reader={reader} />
      </div>
    </>
  ));
}

function startForm(ctx: Ctx, typed: FamilyForm, refusal?: Refusal): Promise<Response> {
  const { reader } = ctx.state;
  const t = translator(FAMILY, reader);
  return familyPage(ctx, { title: t("start"), refusal }, (problem) => (
    <>
      <Heading art="house-with-garden" title={t("start")} lead={t("start_lead")} />
      <div class="halves">
        <div class="panel stack">
          <ConsentNotice reader={reader} />
        </div>
        <div class="stack">
          <form class="panel stack" id="start" method="post" action="?#start">
            <Problem message={problem} />
            <Tick name="sure" label={t("agree")} checked={typed.sure} required />
            <NewPin reader={reader} value={typed.pin} fault={refusal?.code} isFirst />
            <Tick
              name="approvedOnly"
              label={t("approvedOnly")}
              hint={t("approvedOnly_is")}
              checked={typed.approvedOnly}
            />
            <button type="submit" class="button primary big">{t("start")}</button>
          </form>
          <a class="button" href="/kids/link">{t("have_code")}</a>
        </div>
      </div>
    </>
  ));
}

async function overview(ctx: Ctx, { family, children }: Parent): Promise<Response> {
  const { reader, services: { kv, clock, settings } } = ctx.state;
  const t = translator(FAMILY, reader);
  const now = clock.now();
  const thisWeek = { day: dayOf(now, settings), count: 1, now };
  const weeks = await Promise.all(children.map(async (child) => (
    { child, week: at((await historyOf(kv, child.id, thisWeek)).weeks, 0) }
  )));
  const tasks = await familyTasks(kv, children);
  return dashboardPage(ctx, { section: "overview", title: t("family") }, () => (
    <>
      {!hasConsented(family) && (
        <form class="panel stack" method="post">
          <h2>{t("renew")}</h2>
          <ConsentNotice reader={reader} />
          <button type="submit" class="button primary" name="sure" value="yes">
            {t("renew_go")}
          </button>
        </form>
      )}
      <Overview
        reader={reader}
        now={now}
        weeks={weeks}
        waiting={tasks.filter(({ task }) => task.confirmedAt === null).length}
        teens={family.teens.length}
        canHandOver={canBecomeChilds(ctx)}
        isOnChildDevice={ctx.state.childDevice !== null}
      />
    </>
  ));
}

export const handler = define.handlers({
  async GET(ctx) {
    const holder = await holderOf(ctx);
    if (!holder) return invitation(ctx);
    const parent = await parentOf(ctx, holder);
    if (parent) return overview(ctx, parent);
    // Someone still under supervision at 18 must find the way to their independence.
    return !holder.profile.hasParent && mayBeParent(holder.profile, ctx.state.services.clock.now())
      ? startForm(ctx, EMPTY_FORM)
      : seeOther(ctx, "/family/teen");
  },

  async POST(ctx) {
    const { services } = ctx.state;
    const holder = await holderOf(ctx);
    if (!holder) return toSignIn(ctx);
    const typed = await readFamilyForm(ctx);
    if (await parentOf(ctx, holder)) {
      if (typed.sure) await renewConsent(services, holder.device.player);
      return seeOther(ctx, "/family");
    }
    const refusal = await startFamily(services, holder, { ...typed, agrees: typed.sure });
    if (refusal) return startForm(ctx, typed, refusal);
    return seeOther(ctx, "/family/children?done=started");
  },
});

import { FoldedForm } from "@/components/account/parts.tsx";
import { OwnerPassword, OwnerSignIn } from "@/components/account/proof.tsx";
import { CodeField } from "@/components/family/fields.tsx";
import { HonourLink, Reward, SupervisionTerms, TeenRecord } from "@/components/family/teens.tsx";
import { Problem } from "@/components/ui/form.tsx";
import { Empty, Fact, Heading } from "@/components/ui/page.tsx";
import { CONTEST_TABLE } from "@/content/i18n/contest_table.ts";
import { FAMILY } from "@/content/i18n/family.ts";
import { TEENS } from "@/content/i18n/family_teens.ts";
import type { Holder } from "@/lib/accounts/credentials.ts";
import { PARENT_AGE } from "@/lib/family/limits.ts";
import { type Supervision, supervisionOf } from "@/lib/family/supervision.ts";
import { explain } from "@/lib/i18n/explain.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { mayBeParent } from "@/lib/parenting/consent.ts";
import { MILESTONES } from "@/lib/parenting/milestones.ts";
import { teenView } from "@/lib/parenting/teen_view.ts";
import {
  acceptSupervision,
  askIndependence,
  confirmIndependence,
  leaveSupervision,
  needsParent,
  parentWithCode,
} from "@/lib/parenting/teens.ts";
import { profileOf } from "@/lib/players/profile.ts";
import { forHolders, proofOf } from "@/lib/web/account.ts";
import { type Ctx, define, seeOther } from "@/lib/web/define.ts";
import { type FamilyForm, readFamilyForm } from "@/lib/web/family.ts";
import { familyPage } from "../(_shared)/family_page.tsx";

async function nameOf({ state }: Ctx, player: string): Promise<{ name: string }> {
  return { name: (await profileOf(state.services.kv, player))?.name ?? "" };
}

function codeForm(ctx: Ctx, code: string, refusal?: Refusal): Promise<Response> {
  const { reader } = ctx.state;
  const t = translator(TEENS, reader);
  return familyPage(ctx, { title: t("supervision"), refusal, width: "narrow" }, (problem) => (
    <>
      <Heading art="handshake" title={t("supervision")} lead={t("enter_lead")} />
      <form class="panel stack" method="post" action="?">
        <Problem message={problem} />
        <CodeField reader={reader} value={code} fault={refusal?.code} />
        <button type="submit" class="button primary big" name="act" value="look">
          {t("next")}
        </button>
      </form>
    </>
  ));
}

async function agreement(ctx: Ctx, parent: string, code: string): Promise<Response> {
  const { reader } = ctx.state;
  const t = translator(TEENS, reader);
  const question = t("is_parent", await nameOf(ctx, parent));
  return familyPage(ctx, { title: t("supervision"), width: "narrow" }, () => (
    <>
      <Heading art="handshake" title={question} />
      <form class="panel stack" method="post" action="?">
        <input type="hidden" name="code" value={code} />
        <SupervisionTerms reader={reader} />
        <button type="submit" class="button primary" name="act" value="accept">
          {t("accept")}
        </button>
        <a class="button" href="/family/teen">{t("decline")}</a>
      </form>
    </>
  ));
}

async function supervised(
  ctx: Ctx,
  holder: Holder,
  { family, askedAt, hasGrownUpHere }: Supervision,
  refusal?: Refusal,
): Promise<Response> {
  const { reader, services: { kv, clock } } = ctx.state;
  const t = translator(TEENS, reader);
  const [parent, teen, proof] = await Promise.all([
    nameOf(ctx, family),
    teenView(kv, holder.device.player),
    proofOf(ctx, holder),
  ]);
  const isUnderAge = needsParent(holder.profile, clock.now());
  const { points } = MILESTONES.independent;
  return familyPage(ctx, { title: t("supervision"), refusal, width: "reading" }, (problem) => (
    <>
      <Heading art="handshake" title={t("supervision")} lead={t("supervised_by", parent)} />
      <a class="button" href="/contest">{translator(CONTEST_TABLE, reader)("enter")}</a>
      <form class="panel stack" method="post" action="?">
        <Problem message={problem} />
        <Fact art="eagle" name={t("independence")}>
          {isUnderAge ? t("independence_later") : t("independence_is", { points })}
        </Fact>
        {!isUnderAge && askedAt === null && (
          <button type="submit" class="button primary" name="act" value="ask">{t("ask")}</button>
        )}
        {askedAt !== null && (
          <>
            <p>{t("asked")}</p>
            <OwnerPassword reader={reader} proof={proof} fault={refusal?.code} />
            <button type="submit" class="button primary" name="act" value="confirm">
              {t("confirm")}
            </button>
            <button type="submit" class="button" name="act" value="cancel" formNoValidate>
              {t("cancel")}
            </button>
          </>
        )}
      </form>
      {askedAt !== null && <OwnerSignIn reader={reader} proof={proof} />}
      <div class="panel stack">
        <SupervisionTerms reader={reader} />
      </div>
      <TeenRecord reader={reader} teen={teen} />
      {isUnderAge && !hasGrownUpHere && (
        <FoldedForm
          act="unlink"
          art="door"
          title={t("unlink")}
          lead={t("unlink_is")}
          button={t("unlink")}
          isDangerous
        />
      )}
      <HonourLink reader={reader} />
    </>
  ));
}

/** From 16, with no parent. */
async function onTheirOwn(
  ctx: Ctx,
  { device, profile }: Holder,
  refusal?: Refusal,
): Promise<Response> {
  const { reader, services: { kv, clock } } = ctx.state;
  const t = translator(TEENS, reader);
  const teen = await teenView(kv, device.player);
  const hasEarned = teen.badges.some(({ badge }) => badge === MILESTONES.independent.badge);
  const why = mayBeParent(profile, clock.now())
    ? refuse("not_a_teen")
    : refuse("parent_too_young", { age: PARENT_AGE });
  const title = hasEarned ? t("independent") : translator(FAMILY, reader)("family");
  return familyPage(ctx, { title, refusal: hasEarned ? null : refusal, width: "reading" }, () => (
    <>
      <Empty art={hasEarned ? "eagle" : "house-with-garden"}>
        <h1>{title}</h1>
        <p>{hasEarned ? t("independent_is") : explain(why, reader).message}</p>
        {hasEarned && <Reward reader={reader} of="independent" />}
        <a class="button primary big" href="/account">{t("to_account")}</a>
      </Empty>
      {hasEarned && <TeenRecord reader={reader} teen={teen} />}
    </>
  ));
}

async function show(ctx: Ctx, holder: Holder, code: string, refusal?: Refusal): Promise<Response> {
  const { kv, clock } = ctx.state.services;
  const supervision = await supervisionOf(kv, holder.device.player);
  if (supervision) return supervised(ctx, holder, supervision, refusal);
  return needsParent(holder.profile, clock.now())
    ? codeForm(ctx, code, refusal)
    : onTheirOwn(ctx, holder, refusal);
}

function perform({ state }: Ctx, holder: Holder, sent: FamilyForm): Promise<Refusal | null> {
  switch (sent.act) {
    case "accept":
      return acceptSupervision(state.services, holder, sent.code);
    case "ask":
    case "cancel":
      return askIndependence(state.services, holder, sent.act === "ask");
    case "confirm":
      return confirmIndependence(state.services, holder, sent.current);
    case "unlink":
      return leaveSupervision(state.services, holder);
    default:
      return Promise.resolve(refuse("bad_request"));
  }
}

export const handler = define.handlers({
  GET: forHolders((ctx, holder) => show(ctx, holder, ctx.url.searchParams.get("code") ?? "")),

  POST: forHolders(async (ctx, holder) => {
    const sent = await readFamilyForm(ctx);
    const outcome = sent.act === "look"
      ? await parentWithCode(ctx.state.services, holder, sent.code)
      : await perform(ctx, holder, sent);
    if (outcome instanceof Refusal) return show(ctx, holder, sent.code, outcome);
    return outcome === null ? seeOther(ctx, "/family/teen") : agreement(ctx, outcome, sent.code);
  }),
});

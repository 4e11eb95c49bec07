import { z } from "zod";
import { Done } from "@/components/admin/done.tsx";
import { AdminPage } from "@/components/admin/page.tsx";
import { Pager } from "@/components/admin/pager.tsx";
import { Badges } from "@/components/ranking/badges.tsx";
import { Cases } from "@/components/support/cases.tsx";
import {
  BanForm,
  CorrectionForm,
  FORM_FIELDS,
  type SupportForm,
} from "@/components/support/forms.tsx";
import { Balances, Ledger } from "@/components/support/ledger.tsx";
import { Problem } from "@/components/ui/form.tsx";
import { STAFF } from "@/content/i18n/staff.ts";
import { SUPPORT } from "@/content/i18n/support.ts";
import { mayOpen } from "@/lib/admin/sections.ts";
import { badgesOf } from "@/lib/badges/badges.ts";
import { ban, banOf, liftBan, rejectAppeal } from "@/lib/bans/bans.ts";
import { caseOf } from "@/lib/fairplay/case.ts";
import { childOf } from "@/lib/family/child.ts";
import { monthAndYear } from "@/lib/i18n/dates.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { correct, ledgerPage, SHOWN_ACCOUNTS, shownBalances } from "@/lib/ledger/correction.ts";
import { newSecret } from "@/lib/platform/secret.ts";
import { profileOf } from "@/lib/players/profile.ts";
import { reportedNames } from "@/lib/reports/names.ts";
import { outranks, roleOf } from "@/lib/staff/roles.ts";
import { type Ctx, define, dress, seeOther } from "@/lib/web/define.ts";
import { formProblem, Refused } from "@/lib/web/problems.ts";
import { idSchema, playerPath, readFields } from "@/lib/web/staff_forms.ts";

const querySchema = z.object({
  account: z.enum(SHOWN_ACCOUNTS).catch("coins"),
  older: z.coerce.number().int().positive().optional().catch(undefined),
});

/** A child's profile is for the parent alone. */
async function playerIn({ params, state }: Ctx): Promise<string> {
  const { data: id } = idSchema.safeParse(params.id);
  if (!id || await childOf(state.services.kv, id)) throw new Refused(refuse("not_found"));
  return id;
}

async function playerPage(
  ctx: Ctx,
  player: string,
  typed?: SupportForm,
  refusal?: Refusal,
): Promise<Response> {
  const { state, url } = ctx;
  const { services, reader, role: own = null } = state;
  const { kv, clock, settings: { LAMMA_TIME_ZONE: timeZone } } = services;
  const { account, older } = querySchema.parse(Object.fromEntries(url.searchParams));
  const [profile, role, balances, ledger, badges, known, reports, banned] = await Promise.all([
    profileOf(kv, player),
    roleOf(kv, player),
    shownBalances(kv, player),
    ledgerPage(kv, player, account, older),
    badgesOf(kv, player),
    caseOf(kv, player, clock.now()),
    reportedNames(kv, player),
    banOf(services, player),
  ]);
  const t = translator(SUPPORT, reader);
  const { problem, status } = formProblem(ctx, refusal);
  const [forCorrection, forBan] = typed?.act === "correct"
    ? [{ typed, problem }, {}]
    : [{}, { typed, problem }];
  const title = profile?.name ?? t("guest");
  const lead = profile
    ? t("joined", { when: monthAndYear(profile.createdAt, reader) })
    : t("guest_lead");
  const links = (
    <>
      {profile && mayOpen(own, "/admin/settings") && (
        <a class="button" href={`/admin/settings/tags?player=${player}`}>{t("name_tag")}</a>
      )}
      {mayOpen(own, "/admin/audit") && (
        <a class="button" href={`/admin/audit?target=${player}`}>{t("in_log")}</a>
      )}
    </>
  );
  dress(ctx, title, "admin", "admin_people");
  return ctx.render(
    <AdminPage state={state} url={url} title={title} lead={lead} actions={links}>
      {!refusal && <Done url={url} t={t} />}
      <p class="row">
        <code class="chip" dir="ltr">{player}</code>
        {role && <span class="chip">{translator(STAFF, reader)(`role_${role}`)}</span>}
        {banned && <span class="chip is-banned">{t("is_banned")}</span>}
        {outranks(own, role) && (
          <a class="link" href="#ban">{t(banned?.appeal?.state === "open" ? "appeal" : "ban")}</a>
        )}
      </p>
      <Balances balances={balances} open={account} reader={reader} />
      <h2>{t("ledger_of", { account: t(account) })}</h2>
      <Ledger entries={ledger.entries} timeZone={timeZone} reader={reader} />
      <Pager url={url} param="older" next={ledger.older} reader={reader} />
      {!outranks(own, role) && <Problem message={problem} />}
      <div class="admin-pair">
        {outranks(own, role) && (
          <>
            <CorrectionForm
              {...forCorrection}
              account={account}
              once={newSecret()}
              reader={reader}
            />
            <BanForm {...forBan} ban={banned} timeZone={timeZone} reader={reader} />
          </>
        )}
        <Cases known={known} reports={reports} now={clock.now()} reader={reader} />
        {badges.length > 0 && <Badges badges={badges} reader={reader} />}
      </div>
    </AdminPage>,
    { status },
  );
}

export const handler = define.handlers({
  GET: async (ctx) => playerPage(ctx, await playerIn(ctx)),

  async POST(ctx) {
    const { services, playerId: actor } = ctx.state;
    const player = await playerIn(ctx);
    const form = await readFields(ctx, FORM_FIELDS);
    const ruling = { actor, player, reason: form.reason };
    const outcome = await (form.act === "correct"
      ? correct(services, actor, player, form)
      : form.act === "ban"
      ? ban(services, ruling, form)
      : (form.act === "lift" ? liftBan : rejectAppeal)(services, ruling));
    if (outcome instanceof Refusal) {
      return playerPage(ctx, player, form, outcome);
    }
    const query = outcome ? `account=${form.account}&done=${outcome}` : `done=${form.act}`;
    // Without a fragment of its own, the redirect would keep the form's.
    return seeOther(ctx, `${playerPath(player)}?${query}#top`);
  },
});

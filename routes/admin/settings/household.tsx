import { page } from "fresh";
import { z } from "zod";
import { Done } from "@/components/admin/done.tsx";
import { AdminPage } from "@/components/admin/page.tsx";
import { CallerCard, HOUSEHOLD_PATH, HouseholdSwitch } from "@/components/site/household.tsx";
import { Empty } from "@/components/ui/page.tsx";
import { Problem } from "@/components/ui/form.tsx";
import { OWNER } from "@/content/i18n/owner.ts";
import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { namesOf } from "@/lib/players/profile.ts";
import {
  allCallers,
  type Caller,
  labelCaller,
  MOST_CALLERS,
  setHousehold,
} from "@/lib/site/household.ts";
import { readForm } from "@/lib/web/body.ts";
import { type Ctx, define, dress, seeOther, type Shown } from "@/lib/web/define.ts";
import { formProblem } from "@/lib/web/problems.ts";
import { siteGameFaces } from "@/routes/(_shared)/game_faces.ts";

const labelSchema = z.object({
  act: z.literal("label"),
  player: z.string().max(40),
  label: z.string(),
});
const formSchema = labelSchema.or(z.object({ act: z.enum(["on", "off"]) }));
type Typed = z.infer<typeof labelSchema>;

interface Data {
  callers: [string, Caller][];
  accounts: Map<string, string>;
  typed?: Typed;
  problem?: string;
}

async function householdPage(ctx: Ctx, refusal?: Refusal, typed?: Typed): Promise<Shown<Data>> {
  const { services: { kv, site }, reader } = ctx.state;
  await Promise.all([site.reload(), site.recorder.flush()]);
  const callers = site.options.household ? await allCallers(kv) : [];
  const accounts = await namesOf(kv, callers.map(([player]) => player));
  const { problem, status } = formProblem(ctx, refusal);
  dress(ctx, translator(OWNER, reader)("household"), "admin", "owner");
  return page({ callers, accounts, typed, problem }, { status });
}

export const handler = define.handlers({
  GET: (ctx) => householdPage(ctx),

  async POST(ctx) {
    const { services, playerId } = ctx.state;
    const { data: form } = formSchema.safeParse(Object.fromEntries(await readForm(ctx.req)));
    if (!form) return householdPage(ctx, refuse("bad_request"));
    if (form.act === "label") {
      const refusal = await labelCaller(services, playerId, form.player, form.label);
      if (refusal) return householdPage(ctx, refusal, form);
    } else await setHousehold(services, playerId, form.act === "on");
    return seeOther(ctx, `${HOUSEHOLD_PATH}?done=saved`);
  },
});

export default define.page<typeof handler>(({ data, state, url }) => {
  const { callers, accounts, typed, problem } = data;
  const { reader, playerId, services: { site, settings } } = state;
  const t = translator(OWNER, reader);
  const isOn = site.options.household;
  const faces = siteGameFaces(reader);
  return (
    <AdminPage state={state} url={url} title={t("household")} lead={t("household_lead")}>
      {problem ? <Problem message={problem} /> : <Done url={url} t={t} />}
      <HouseholdSwitch t={t} isOn={isOn} />
      {isOn && <h2>{t("who_came")}</h2>}
      {isOn && callers.length === 0 && <Empty art="door">{t("nobody_came")}</Empty>}
      {callers.length >= MOST_CALLERS && <p>{t("list_full", { max: MOST_CALLERS })}</p>}
      {callers.length > 0 && (
        <ul class="tiles callers">
          {callers.map(([player, caller]) => (
            <CallerCard
              key={player}
              {...{ t, player, caller }}
              account={accounts.get(player)}
              flair={site.flairs.get(player)}
              games={faces.filter(({ id }) => caller.games.includes(id)).map(({ name }) => name)}
              isYou={player === playerId}
              zone={settings.LAMMA_TIME_ZONE}
              typed={typed?.player === player ? typed.label : undefined}
            />
          ))}
        </ul>
      )}
    </AdminPage>
  );
});

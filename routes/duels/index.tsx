import { page } from "fresh";
import { z } from "zod";
import { Challenges, Duels, Gifts, NameField, Purse, Ways } from "@/components/duels/hall.tsx";
import { DUEL_LOOK } from "@/components/duels/parts.tsx";
import { FairPlayNotice } from "@/components/fairplay/case.tsx";
import { skyStyle } from "@/components/solo/looks.ts";
import { Art } from "@/components/ui/art.tsx";
import { Problem } from "@/components/ui/form.tsx";
import { Empty, Heading, Page } from "@/components/ui/page.tsx";
import { DUELS } from "@/content/i18n/duels.ts";
import { SITE } from "@/content/i18n/site.ts";
import { KINDS } from "@/lib/duels/duel.ts";
import { takeGift } from "@/lib/duels/gift.ts";
import { type Hall, hallOf } from "@/lib/duels/hall.ts";
import { findRival } from "@/lib/duels/matchmaking.ts";
import { startCasual } from "@/lib/duels/start.ts";
import { type Case, caseOf } from "@/lib/fairplay/case.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { nextDayAt } from "@/lib/platform/days.ts";
import { newSecret } from "@/lib/platform/secret.ts";
import { readForm } from "@/lib/web/body.ts";
import { type Ctx, define, dress, seeOther, type Shown } from "@/lib/web/define.ts";
import { entrantOf, entrySchema, spendPost } from "@/lib/web/duels.ts";
import { formProblem } from "@/lib/web/problems.ts";

const formSchema = entrySchema.extend({ type: z.enum([...KINDS, "gift"]) });

interface Data {
  hall: Hall;
  known: Case | null;
  problem?: string;
  typed?: string;
}

async function hallPage(ctx: Ctx, refusal?: Refusal, typed?: string): Promise<Shown<Data>> {
  const { services, playerId, reader } = ctx.state;
  const { problem, status } = formProblem(ctx, refusal);
  dress(ctx, translator(DUELS, reader)("title"), "duels");
  const [hall, known] = await Promise.all([
    hallOf(services, playerId, services.site.flairs),
    caseOf(services.kv, playerId, services.clock.now()),
  ]);
  return page({ hall, known, problem, typed }, { status });
}

/** Does what the form asks, and gives the path to go on to. */
async function act(ctx: Ctx, form: z.infer<typeof formSchema>): Promise<string | Refusal> {
  const { services, playerId } = ctx.state;
  if (form.type === "gift") return await takeGift(services, playerId) ?? "/duels";
  const entrant = await entrantOf(ctx, form);
  if (entrant instanceof Refusal) return entrant;
  const id =
    await (form.type === "ranked"
      ? findRival(services, entrant)
      : startCasual(services, entrant, form.type));
  return id instanceof Refusal ? id : `/duels/${id}`;
}

export const handler = define.handlers({
  GET: (ctx) => hallPage(ctx),

  async POST(ctx) {
    const fields = Object.fromEntries(await readForm(ctx.req));
    const { data: form } = formSchema.safeParse(fields);
    const outcome = form ? spendPost(ctx) ?? await act(ctx, form) : refuse("bad_request");
    return outcome instanceof Refusal
      ? hallPage(ctx, outcome, fields.name)
      : seeOther(ctx, outcome);
  },
});

export default define.page<typeof handler>(({ data, state, url }) => {
  const { hall, known, problem, typed } = data;
  const { reader, services: { clock, settings, site } } = state;
  const [t, now] = [translator(DUELS, reader), clock.now()];
  const { yourTurn, waiting, finished } = hall;
  return (
    <Page reader={reader} url={url}>
      <header class="hall-head sky" style={skyStyle(DUEL_LOOK)}>
        <Heading art={DUEL_LOOK.art} title={t("title")} lead={t("tagline")} />
        <Purse {...{ hall, t, now }} />
      </header>
      <Problem message={problem} />
      <FairPlayNotice {...{ known, now, reader }} />
      <div class="duel-columns">
        <div class="stack">
          <Challenges {...{ hall, t, now }} />
          <Duels title={t("your_turn")} views={yourTurn} {...{ t, now }} />
          {site.isHidden("duels")
            ? (
              <Empty art="construction">
                <h2>{translator(SITE, reader)("closed")}</h2>
                <a class="button primary" href="/">{translator(SITE, reader)("other_games")}</a>
              </Empty>
            )
            : (
              <form method="post" class="stack">
                <input type="hidden" name="token" value={newSecret()} />
                <NameField naming={hall} typed={typed} t={t} />
                <Ways t={t} />
              </form>
            )}
          <Duels title={t("waiting")} views={waiting} {...{ t, now }} />
        </div>
        <div class="stack">
          <Gifts {...{ hall, t, now }} nextDayAt={nextDayAt(now, settings)} />
          <div class="hall-links">
            <a class="button" href="/leaderboards?board=cups">
              <Art name="trophy" /> {t("ranking")}
            </a>
            <a class="button" href="/factory">
              <Art name="factory" /> {t("factory")}
            </a>
          </div>
          <Duels title={t("finished")} views={finished} {...{ t, now }} />
        </div>
      </div>
    </Page>
  );
});

import { page } from "fresh";
import type { VNode } from "preact";
import { z } from "zod";
import { AdminPage } from "@/components/admin/page.tsx";
import { Art } from "@/components/ui/art.tsx";
import { classes } from "@/components/ui/classes.ts";
import { OWNER, type OwnerWords } from "@/content/i18n/owner.ts";
import { refuse } from "@/lib/i18n/refusal.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { DAYS_SHOWN, latestCounts, type PeriodCounts, totalOf } from "@/lib/site/counts.ts";
import { withHall } from "@/lib/site/games.ts";
import { setHidden } from "@/lib/site/options.ts";
import type { Site } from "@/lib/site/site.ts";
import { readForm } from "@/lib/web/body.ts";
import { define, dress, seeOther } from "@/lib/web/define.ts";
import { Refused } from "@/lib/web/problems.ts";
import { type SiteGameFace, siteGameFaces } from "@/routes/(_shared)/game_faces.ts";

const formSchema = z.object({ game: z.string(), act: z.enum(["hide", "show"]) });

export const handler = define.handlers({
  async GET(ctx) {
    const { services, reader } = ctx.state;
    await Promise.all([services.site.recorder.flush(), services.site.reload()]);
    dress(ctx, translator(OWNER, reader)("games"), "admin", "owner");
    return page({ days: await latestCounts(services, "day", DAYS_SHOWN) });
  },

  async POST(ctx) {
    const { data: form } = formSchema.safeParse(Object.fromEntries(await readForm(ctx.req)));
    const isListed = siteGameFaces(ctx.state.reader).some(({ id }) => id === form?.game);
    if (!form || !isListed) throw new Refused(refuse("bad_request"));
    await setHidden(ctx.state.services, ctx.state.playerId, form.game, form.act === "hide");
    return seeOther(ctx, `/admin/games#${form.game}`);
  },
});

interface CardProps {
  t: OwnerWords;
  game: SiteGameFace;
  days: PeriodCounts[];
  site: Site;
}

function GameCard({ t, game: { id, name, art }, days, site }: CardProps): VNode {
  const act = site.options.hidden.some((game) => game === id) ? "show" : "hide";
  const isHidden = site.isHidden(id);
  // These are played in the browser, so only their pages are counted.
  const isByPage = withHall(id).includes("mind");
  return (
    <li id={id} class={classes("panel game-card", isHidden && "is-hidden")}>
      <Art name={art} lazy />
      <div class="grow">
        <h2>{name}</h2>
        {isHidden && <b class="closed-mark">{t(act === "show" ? "hidden" : "hidden_with_hall")}</b>}
      </div>
      <form method="post">
        <input type="hidden" name="game" value={id} />
        <button
          type="submit"
          name="act"
          value={act}
          class={classes("button", act === "show" && "primary")}
          aria-label={`${t(act)}: ${name}`}
        >
          {t(act)}
        </button>
      </form>
      <dl>
        {(["opened", "started", "finished"] as const).slice(0, isByPage ? 1 : undefined).map((
          stage,
        ) => (
          <div key={stage}>
            <dt>{t(stage)}</dt>
            <dd>{t.number(totalOf(days, `${stage}:${id}`))}</dd>
          </div>
        ))}
      </dl>
    </li>
  );
}

export default define.page<typeof handler>(({ data: { days }, state, url }) => {
  const t = translator(OWNER, state.reader);
  const { site } = state.services;
  return (
    <AdminPage
      state={state}
      url={url}
      title={t("games")}
      lead={t("games_lead", { days: DAYS_SHOWN })}
    >
      <ul class="tiles game-cards">
        {siteGameFaces(t).map((game) => <GameCard key={game.id} {...{ t, game, days, site }} />)}
      </ul>
    </AdminPage>
  );
});

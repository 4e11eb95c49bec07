import { page } from "fresh";
import { z } from "zod";
import { NameField } from "@/components/duels/hall.tsx";
import { DUEL_LOOK } from "@/components/duels/parts.tsx";
import { NameTag, Portrait } from "@/components/site/flair.tsx";
import { skyStyle } from "@/components/solo/looks.ts";
import { Art } from "@/components/ui/art.tsx";
import { Problem } from "@/components/ui/form.tsx";
import { Empty, Page } from "@/components/ui/page.tsx";
import { DUELS } from "@/content/i18n/duels.ts";
import { sideOf } from "@/lib/duels/duel.ts";
import { readDuel } from "@/lib/duels/engine.ts";
import { type Naming, namingOf } from "@/lib/duels/hall.ts";
import { declineRematch, takeSeat, whyNotInvited } from "@/lib/duels/start.ts";
import { type Lang, LANG_NAMES } from "@/lib/i18n/lang.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { translator } from "@/lib/i18n/translate.ts";
import type { Flair } from "@/lib/site/tags.ts";
import { readForm } from "@/lib/web/body.ts";
import { type Ctx, define, dress, seeOther, type Shown } from "@/lib/web/define.ts";
import { duelIdOf, entrantOf, entrySchema, spendPost } from "@/lib/web/duels.ts";
import { formProblem } from "@/lib/web/problems.ts";

const formSchema = entrySchema.extend({ type: z.enum(["accept", "decline"]) });

interface Data {
  /** `null` when the invitation cannot be taken up. */
  offer: { name: string; flair?: Flair; lang: Lang; isRematch: boolean; naming: Naming } | null;
  problem?: string;
  typed?: string;
}

async function joinPage(
  ctx: Ctx,
  refusal?: Refusal,
  typed?: string,
): Promise<Shown<Data> | Response> {
  const { services, playerId, reader } = ctx.state;
  const t = translator(DUELS, reader);
  const closed = (why: Refusal): Shown<Data> => {
    const { problem, status } = formProblem(ctx, why);
    dress(ctx, t("title"), "duels");
    return page({ offer: null, problem }, { status });
  };
  const match = await readDuel(services, duelIdOf(ctx));
  if (match instanceof Refusal) return closed(match);
  const { duel } = match;
  if (sideOf(duel, playerId) !== null) return seeOther(ctx, `/duels/${duel.id}`);
  const whyNot = services.site.isHidden("duels")
    ? refuse("game_closed")
    : whyNotInvited(duel, playerId);
  if (whyNot) return closed(whyNot);
  const { name, lang, player } = duel.seats[0];
  const flair = services.site.flairs.get(player ?? "");
  const naming = await namingOf(services.kv, playerId);
  const { problem, status } = formProblem(ctx, refusal);
  dress(ctx, t("challenged", { name }), "duels");
  return page({ offer: { name, flair, lang, naming, isRematch: !!duel.invited }, problem, typed }, {
    status,
  });
}

/** Does what the form asks, and gives the path to go on to. */
async function act(ctx: Ctx, form: z.infer<typeof formSchema>): Promise<string | Refusal> {
  const [id, { services, playerId }] = [duelIdOf(ctx), ctx.state];
  if (form.type === "decline") return await declineRematch(services, id, playerId) ?? "/duels";
  const entrant = await entrantOf(ctx, { name: form.name });
  const joined = entrant instanceof Refusal ? entrant : await takeSeat(services, entrant, id);
  return joined instanceof Refusal ? joined : `/duels/${id}`;
}

export const handler = define.handlers({
  GET: (ctx) => joinPage(ctx),

  async POST(ctx) {
    const fields = Object.fromEntries(await readForm(ctx.req));
    const { data: form } = formSchema.safeParse(fields);
    const outcome = form ? spendPost(ctx) ?? await act(ctx, form) : refuse("bad_request");
    return outcome instanceof Refusal
      ? joinPage(ctx, outcome, fields.name)
      : seeOther(ctx, outcome);
  },
});

export default define.page<typeof handler>(
  ({ data: { offer, problem, typed }, state: { reader }, url }) => {
    const t = translator(DUELS, reader);
    return (
      <Page reader={reader} url={url} width="narrow">
        {offer
          ? (
            <form method="post" class="duel-card challenge sky" style={skyStyle(DUEL_LOOK)}>
              <Art name={DUEL_LOOK.art} />
              <h1>
                <Portrait flair={offer.flair} />
                {t("challenged", { name: offer.name })} <NameTag flair={offer.flair} />
              </h1>
              <p>{t("tagline")}</p>
              {offer.lang !== reader.lang && (
                <p>{t("begun_in", { language: LANG_NAMES[offer.lang] })}</p>
              )}
              <Problem message={problem} />
              <NameField naming={offer.naming} typed={typed} t={t} />
              <button type="submit" name="type" value="accept" class="button primary big">
                {t("accept")}
              </button>
              {offer.isRematch && (
                <button type="submit" name="type" value="decline" class="button">
                  {t("decline")}
                </button>
              )}
            </form>
          )
          : (
            <Empty art={DUEL_LOOK.art}>
              <h1>{t("title")}</h1>
              <Problem message={problem} />
              <a class="button primary" href="/duels">{t("all_duels")}</a>
            </Empty>
          )}
      </Page>
    );
  },
);

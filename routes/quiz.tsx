import { page } from "fresh";
import { z } from "zod";
import { Field, Problem } from "@/components/ui/form.tsx";
import { Heading, Page } from "@/components/ui/page.tsx";
import { QUIZ, QUIZ_SETUP } from "@/content/i18n/quiz.ts";
import { SITE } from "@/content/i18n/site.ts";
import type { Shelf } from "@/lib/bank/shelf.ts";
import { Refusal } from "@/lib/i18n/refusal.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { toggleFavourite } from "@/lib/players/preferences.ts";
import { chooseCategories, chosenIn } from "@/lib/quiz/choice.ts";
import { suitsQuiz } from "@/lib/quiz/dealer.ts";
import { readForm } from "@/lib/web/body.ts";
import { type Ctx, define, dress, remember, seeOther, type Shown } from "@/lib/web/define.ts";
import { formProblem, orRefuse } from "@/lib/web/problems.ts";
import { CategorySection } from "@/routes/(_shared)/category_section.tsx";

const draftSchema = z.object({
  categories: z.array(z.string()),
  name: z.string().catch(""),
  query: z.string().catch(""),
});
type Draft = z.infer<typeof draftSchema>;

interface Data {
  draft: Draft;
  shelves: Shelf[];
  problem?: string;
}

function draftFrom(fields: URLSearchParams): Draft {
  return draftSchema.parse({
    ...Object.fromEntries(fields),
    categories: fields.getAll("category"),
  });
}

async function setupPage(ctx: Ctx, draft: Draft, refusal?: Refusal): Promise<Shown<Data>> {
  const { services, reader, playerId } = ctx.state;
  const shelves = (await services.bank.offered(reader.lang, playerId)).filter(suitsQuiz);
  const { problem, status } = formProblem(ctx, refusal);
  dress(ctx, translator(QUIZ, reader)("name"), "setup");
  return page({ draft, shelves, problem }, { status });
}

export const handler = define.handlers({
  async GET(ctx) {
    const { services: { rooms }, preferences: { name } } = ctx.state;
    const draft = { ...draftFrom(ctx.url.searchParams), name };
    const code = ctx.url.searchParams.get("room");
    if (code === null) return setupPage(ctx, draft);
    const categories = orRefuse(await chosenIn(rooms, ctx.state, code));
    return setupPage(ctx, { ...draft, categories });
  },

  async POST(ctx) {
    const { services: { rooms }, preferences, reader: { lang } } = ctx.state;
    const form = await readForm(ctx.req);
    const [draft, intent] = [draftFrom(form), form.get("intent")];
    remember(ctx, { favourites: toggleFavourite(preferences, form.get("favourite")) });
    if (intent !== "save" && intent !== "mix") return setupPage(ctx, draft);

    const code = ctx.url.searchParams.get("room");
    const settings = { categories: intent === "mix" ? [] : draft.categories };
    const room = code === null
      ? await rooms.create(ctx.state, { game: "quiz", name: draft.name, lang, settings })
      : await chooseCategories(rooms, ctx.state, code, settings.categories);
    if (room instanceof Refusal) return setupPage(ctx, draft, room);
    if (code === null) remember(ctx, { name: room.seats[room.host]?.name ?? "" });
    return seeOther(ctx, `/r/${room.code}`);
  },
});

export default define.page<typeof handler>(({ data, state: { reader, preferences }, url }) => {
  const { draft, shelves, problem } = data;
  const t = translator(QUIZ_SETUP, reader);
  const site = translator(SITE, reader);
  const hasRoom = url.searchParams.has("room");
  const save = (
    <button type="submit" class="button primary big" name="intent" value="save">
      {hasRoom ? t("save") : site("open_room")}
    </button>
  );
  return (
    <Page reader={reader} url={url}>
      <Heading art="nerd-face" title={translator(QUIZ, reader)("name")} lead={t("lead")} />
      <form class="stack setup" method="post" action={url.pathname + url.search}>
        <Problem message={problem} />
        {!hasRoom && (
          <section class="panel stack">
            <Field label={site("your_name")} name="name" value={draft.name} />
            {save}
          </section>
        )}
        <CategorySection
          shelves={shelves}
          chosen={draft.categories}
          favourites={preferences.favourites}
          query={draft.query}
          reader={reader}
        />
        <div class="panel row setup-bar">
          <p>
            <b class="chosen-count">{t("chosen")}</b>
          </p>
          <button type="submit" class="button" name="intent" value="mix">{t("mix")}</button>
          {save}
        </div>
      </form>
    </Page>
  );
});

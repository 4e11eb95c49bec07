import { page } from "fresh";
import type { VNode } from "preact";
import { z } from "zod";
import { AdminPage } from "@/components/admin/page.tsx";
import { CategoryChip, StateChips } from "@/components/content/chips.tsx";
import { TmdbPanel, type TmdbSearch } from "@/components/content/tmdb.tsx";
import { Keyed, langFor } from "@/components/content/wordings.tsx";
import { FileField } from "@/components/ui/file_field.tsx";
import { Field, Problem } from "@/components/ui/form.tsx";
import { PICTURE_DESK } from "@/content/i18n/picture_desk.ts";
import type { Category } from "@/lib/bank/category.ts";
import type { Question } from "@/lib/bank/question.ts";
import { MAX_PICTURE_MEGABYTES } from "@/lib/bank/uploads/limits.ts";
import { changeQuestion } from "@/lib/content/change.ts";
import { stateOf, workingContent } from "@/lib/content/content.ts";
import { MAX_LABEL } from "@/lib/content/limits.ts";
import { questionPath } from "@/lib/content/paths.ts";
import { explain } from "@/lib/i18n/explain.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { givePicture, setPicture, wantsPicture } from "@/lib/media/pictures.ts";
import { stillSchema, titleSchema } from "@/lib/media/tmdb.ts";
import { giveStill } from "@/lib/media/tmdb_copies.ts";
import { UNAVAILABLE } from "@/lib/platform/remote.ts";
import { tidy } from "@/lib/text/fold.ts";
import { dressDesk, namedQuestion, revisionSchema, stafferOf } from "@/lib/web/content.ts";
import { type Ctx, define, seeOther, type Shown } from "@/lib/web/define.ts";
import { spend } from "@/lib/web/mine.ts";
import { type Multipart, readMultipart } from "@/lib/web/multipart.ts";
import { formProblem } from "@/lib/web/problems.ts";

interface Data {
  question: Question;
  category: Category;
  search: TmdbSearch | null;
  credit?: string;
  problem?: string;
}

const intentSchema = z.discriminatedUnion("intent", [
  z.object({ intent: z.enum(["remove", "none", "withdraw"]) }),
  z.object({ intent: z.literal("upload"), credit: z.string().catch("").transform(tidy) }),
  z.object({ intent: z.literal("still"), title: titleSchema, still: stillSchema }),
]);

async function searchTmdb({ state, url }: Ctx, suggested: string): Promise<TmdbSearch | null> {
  const { services: { tmdb }, reader } = state;
  const query = tidy(url.searchParams.get("q") ?? "").slice(0, MAX_LABEL).toWellFormed();
  if (!tmdb || !query) return tmdb && { query: suggested };
  const problem = explain(refuse("tmdb_unavailable"), reader).message;
  const titles = await tmdb.search(query, reader.lang) ?? [];
  if (titles === UNAVAILABLE) return { query, problem };
  const title = titleSchema.safeParse(url.searchParams.get("title")).data ?? titles[0]?.id;
  const stills = title ? await tmdb.stills(title) ?? [] : undefined;
  return stills === UNAVAILABLE ? { query, titles, problem } : { query, titles, title, stills };
}

async function show(ctx: Ctx, refusal?: Refusal, credit?: string): Promise<Shown<Data>> {
  const { question, category } = await namedQuestion(ctx);
  const isTitle = category.group === "screen" || category.group === "anime";
  const search = await searchTmdb(ctx, isTitle ? category.name[1] : question.iq ?? "");
  const { problem, status } = formProblem(ctx, refusal);
  dressDesk(ctx, translator(PICTURE_DESK, ctx.state.reader)("choose"));
  return page({ question, category, search, credit, problem }, { status });
}

async function act(ctx: Ctx, { fields, files }: Multipart): Promise<Question | Refusal> {
  const { services } = ctx.state;
  const { question: { category, id } } = await namedQuestion(ctx);
  const target = { category, id, revision: revisionSchema.parse(fields.get("revision")) };
  const staffer = stafferOf(ctx.state);
  const { data: sent } = intentSchema.safeParse(Object.fromEntries(fields));
  if (!sent) return refuse("bad_request");
  if (sent.intent === "still") {
    return spend(ctx, "picture") ?? giveStill(services, staffer, target, sent);
  }
  if (sent.intent === "upload") {
    const bytes = files.get("file")?.bytes;
    if (!bytes) return refuse("bad_no_picture");
    if (sent.credit.length > MAX_LABEL) return refuse("bad_draft_length", { max: MAX_LABEL });
    const credit = sent.credit ? { text: sent.credit } : undefined;
    return spend(ctx, "picture") ?? givePicture(services, staffer, target, { bytes, credit });
  }
  return sent.intent === "withdraw"
    ? changeQuestion(services, staffer, { ...target, step: { type: "withdraw" } })
    : setPicture(services, staffer, target, sent.intent === "remove" ? "removed" : "needless");
}

export const handler = define.handlers({
  GET: (ctx) => show(ctx),

  async POST(ctx) {
    const form = await readMultipart(ctx.req, {
      files: 1,
      fileBytes: MAX_PICTURE_MEGABYTES * 2 ** 20,
    });
    const outcome = form.refusal ?? await act(ctx, form);
    if (outcome instanceof Refusal) return show(ctx, outcome, form.fields.get("credit") ?? "");
    return seeOther(ctx, `/admin/media?done=${stateOf(outcome)}`);
  },
});

export default define.page<typeof handler>(({ data, state, url }) => {
  const { question, category, search, credit, problem } = data;
  const { reader } = state;
  const t = translator(PICTURE_DESK, reader);
  const content = workingContent(question);
  const picture = content.media?.picture;
  const revision = <input type="hidden" name="revision" value={question.revision ?? 0} />;
  const intent = (value: string, words: string, look = "button"): VNode => (
    <button type="submit" class={look} name="intent" value={value}>{words}</button>
  );
  const tmdb = <TmdbPanel search={search} revision={question.revision ?? 0} reader={reader} />;
  const back = <a class="button" href={questionPath(question)}>{t("to_question")}</a>;
  return (
    <AdminPage state={state} url={url} title={t("choose")} actions={back}>
      <Problem message={problem} />
      <form class="panel stack" method="post" action="#top" enctype="multipart/form-data">
        {revision}
        <p class="chips">
          <CategoryChip category={category} reader={reader} />
          <StateChips question={question} reader={reader} />
        </p>
        <Keyed content={content} lang={langFor(content, reader.lang)} reader={reader} />
        {picture && (
          <figure class="still">
            <img src={picture.src} alt={t("present")} />
          </figure>
        )}
        {(picture ?? wantsPicture(question)) && (
          <div class="row buttons">
            {picture ? intent("remove", t("remove")) : intent("none", t("needs_none"))}
            {wantsPicture(question) && intent("withdraw", t("withdraw"))}
          </div>
        )}
      </form>
      {search && tmdb}
      <form class="panel stack" method="post" action="#top" enctype="multipart/form-data">
        <h2>{t("upload")}</h2>
        {revision}
        <FileField
          label={t("file", { megabytes: MAX_PICTURE_MEGABYTES })}
          action={t("choose_file")}
          name="file"
          accept="image/*"
          required
        />
        <Field label={t("credit")} name="credit" dir={credit ? "auto" : undefined} value={credit} />
        <div class="row">
          {intent("upload", t("upload"), "button primary")}
        </div>
      </form>
      {!search && tmdb}
    </AdminPage>
  );
});

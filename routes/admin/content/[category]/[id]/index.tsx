import { page } from "fresh";
import type { VNode } from "preact";
import { AdminPage } from "@/components/admin/page.tsx";
import { categoryName, type Read } from "@/components/content/chips.tsx";
import { Differences } from "@/components/content/differences.tsx";
import { Done } from "@/components/admin/done.tsx";
import { Move } from "@/components/content/move.tsx";
import { Similar } from "@/components/content/similar.tsx";
import { Standing } from "@/components/content/standing.tsx";
import { Wordings } from "@/components/content/wordings.tsx";
import { CONTENT } from "@/content/i18n/content.ts";
import type { Category } from "@/lib/bank/category.ts";
import type { Content, Question } from "@/lib/bank/question.ts";
import { isPublished, workingContent } from "@/lib/content/content.ts";
import { type Difference, differences } from "@/lib/content/differences.ts";
import { type ContentForm, contentFrom, formOf, readContentForm } from "@/lib/content/form.ts";
import { likenessesOf } from "@/lib/content/likeness.ts";
import { type Listed, withAnswers } from "@/lib/content/listing.ts";
import { destinationsFrom } from "@/lib/content/move.ts";
import { picturePath, questionPath } from "@/lib/content/paths.ts";
import { saveContent } from "@/lib/content/save.ts";
import { Refusal } from "@/lib/i18n/refusal.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { can } from "@/lib/staff/roles.ts";
import {
  dressDesk,
  namedQuestion,
  readEditor,
  revisionSchema,
  savedPath,
  stafferOf,
} from "@/lib/web/content.ts";
import { type Ctx, define, seeOther, type Shown } from "@/lib/web/define.ts";
import { formProblem } from "@/lib/web/problems.ts";
import { Desk, type DeskData } from "../../(_parts)/desk.tsx";

interface Data extends DeskData, Listed {
  category: Category;
  destinations: Category[];
  revision: number;
  /** Between what another editor saved and what is in the form. */
  conflict?: Difference[];
}

interface Sent {
  form: ContentForm;
  revision: number;
  content?: Content;
  refusal?: Refusal;
}

async function show(ctx: Ctx, sent?: Sent): Promise<Shown<Data>> {
  const { services, reader } = ctx.state;
  const { question, category } = await namedQuestion(ctx);
  const saved = workingContent(question);
  const isConflict = sent?.refusal?.code === "question_changed";
  const { problem, status } = formProblem(ctx, sent?.refusal);
  dressDesk(ctx, translator(CONTENT, reader)(stafferOf(ctx.state).edits ? "edit" : "view"));
  return page({
    ...await withAnswers(services.kv, question),
    category,
    destinations: await destinationsFrom(services, category),
    // A form moves on to the newer revision only once it has been shown the other text.
    revision: sent && !isConflict ? sent.revision : question.revision ?? 0,
    form: sent?.form ?? formOf(saved),
    near: await likenessesOf(services, question, sent?.content ?? saved),
    conflict: isConflict && sent.content ? differences(saved, sent.content) : undefined,
    wasChecked: sent !== undefined,
    problem,
    faulty: sent?.refusal?.params.field,
  }, { status });
}

export const handler = define.handlers({
  GET: (ctx) => show(ctx),

  async POST(ctx) {
    const { services, reader } = ctx.state;
    const { fields, to } = await readEditor(ctx);
    const { question } = await namedQuestion(ctx);
    const [form, revision] = [
      readContentForm(fields),
      revisionSchema.parse(fields.get("revision")),
    ];
    const content = contentFrom(form, workingContent(question), reader);
    if (content instanceof Refusal) return show(ctx, { form, revision, refusal: content });
    if (!to) return show(ctx, { form, revision, content });
    const order = { category: question.category, id: question.id, revision, content, to };
    const saved = await saveContent(services, stafferOf(ctx.state), order);
    if (saved instanceof Refusal) return show(ctx, { form, revision, content, refusal: saved });
    return seeOther(ctx, savedPath(saved, to));
  },
});

function WaitingChange({ question, reader }: Read & { question: Question }): VNode | null {
  if (!question.change) return null;
  return (
    <section class="panel stack">
      <h2>{translator(CONTENT, reader)("waiting_change")}</h2>
      <Differences changed={differences(question, question.change.content)} reader={reader} />
    </section>
  );
}

export default define.page<typeof handler>(({ data, state, url }) => {
  const { question, category, revision, picks, doubt, conflict, near } = data;
  const { reader, role = null } = state;
  const t = translator(CONTENT, reader);
  const powers = stafferOf(state);
  const actions = (
    <>
      {can(role, "manage_media") && (
        <a class="button" href={picturePath(question)}>{t("to_picture")}</a>
      )}
      <a class="button" href={`${questionPath(question)}/versions`}>{t("versions")}</a>
    </>
  );
  const aside = (
    <>
      <Standing question={question} picks={picks} doubt={doubt} powers={powers} reader={reader} />
      {powers.edits && <WaitingChange question={question} reader={reader} />}
      <Move question={question} destinations={data.destinations} powers={powers} reader={reader} />
    </>
  );
  const lead = `${categoryName(category, reader)} · \u2068${question.id}\u2069`;
  return (
    <AdminPage
      state={state}
      url={url}
      title={t(powers.edits ? "edit" : "view")}
      lead={lead}
      actions={actions}
    >
      <Done url={url} t={t} />
      {powers.edits
        ? (
          <Desk
            data={data}
            media={workingContent(question).media}
            isForChildren={question.audience !== "adult"}
            mayPublish={powers.reviews}
            aside={aside}
            reader={reader}
          >
            <input type="hidden" name="revision" value={revision} />
            {conflict && (
              <section class="panel stack conflict">
                <h2>{t("conflict")}</h2>
                <p>{t("conflict_lead")}</p>
                <Differences changed={conflict} sides={[t("theirs"), t("yours")]} reader={reader} />
              </section>
            )}
            {isPublished(question) && !powers.reviews && <p class="muted">{t("live_plays")}</p>}
          </Desk>
        )
        : (
          <>
            <Similar near={near} reader={reader} />
            <div class="desk">
              <div class="stack">
                <WaitingChange question={question} reader={reader} />
                <div class="panel stack">
                  <Wordings content={question} picks={picks} reader={reader} />
                </div>
              </div>
              <div class="stack">{aside}</div>
            </div>
          </>
        )}
    </AdminPage>
  );
});

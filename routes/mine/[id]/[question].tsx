import { page } from "fresh";
import { Editor } from "@/routes/mine/(_parts)/editor.tsx";
import { DeleteFold, MinePage, pageHolding } from "@/components/mine/parts.tsx";
import { Notice, Problem } from "@/components/ui/form.tsx";
import { MINE_QUESTION } from "@/content/i18n/mine_question.ts";
import { MEGABYTE } from "@/lib/bank/import/limits.ts";
import { isFault, reasonFor } from "@/lib/bank/import/row.ts";
import {
  blankForm,
  entryFrom,
  formOf,
  type QuestionForm,
  readQuestionForm,
} from "@/lib/bank/mine/question_form.ts";
import {
  deleteQuestion,
  isQuestionId,
  newQuestionId,
  saveQuestion,
} from "@/lib/bank/mine/questions.ts";
import { readinessOf } from "@/lib/bank/mine/readiness.ts";
import { MAX_PICTURE_MEGABYTES } from "@/lib/bank/uploads/limits.ts";
import { stageUpload, uploadsOf } from "@/lib/bank/uploads/uploads.ts";
import type { Claim } from "@/lib/bank/mine/categories.ts";
import type { Question } from "@/lib/bank/question.ts";
import type { Shelf } from "@/lib/bank/shelf.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { type Ctx, define, dress, seeOther, type Shown } from "@/lib/web/define.ts";
import { ownShelf, spend } from "@/lib/web/mine.ts";
import { type Multipart, readMultipart } from "@/lib/web/multipart.ts";
import { formProblem, orRefuse, Refused } from "@/lib/web/problems.ts";

const UPLOADS = { files: 2, fileBytes: MAX_PICTURE_MEGABYTES * MEGABYTE };

interface Opened {
  claim: Claim;
  shelf: Shelf;
  id: string;
  old?: Question;
}

interface Data extends Opened {
  form: QuestionForm;
  problem?: string;
}

/** A new question gets its id with its form, so that sending the form twice saves it once. */
async function open(ctx: Ctx): Promise<Opened> {
  const { claim, shelf } = await ownShelf(ctx);
  const { question = "" } = ctx.params;
  const id = question === "new" ? newQuestionId(ctx.state.services.clock.now()) : question;
  if (!isQuestionId(id)) throw new Refused(refuse("not_found"));
  const old = shelf.find(id);
  dress(ctx, translator(MINE_QUESTION, ctx.state.reader)(old ? "edit" : "new"), "mine");
  return { claim, shelf, id, old };
}

/** Puts each usable picture into the form, and gives the reason why one was not. */
async function stagePictures(
  ctx: Ctx,
  form: QuestionForm,
  { files, refusal }: Multipart,
): Promise<Refusal | undefined> {
  for (const slot of ["picture", "answerPicture"] as const) {
    const file = files.get(`${slot}File`);
    if (!file) continue;
    const staged = spend(ctx, "picture") ?? await stageUpload(ctx.state.services.kv, file.bytes);
    if (staged instanceof Refusal) refusal = staged;
    else form[slot] = staged;
  }
  return refusal;
}

/** The category's list, at the page that the question was opened from. */
function listPath({ shelf, old }: Opened, done: "saved" | "deleted"): string {
  const page = old ? pageHolding(shelf.questions.toReversed().indexOf(old)) : 1;
  return `/mine/${shelf.category.id}?${page > 1 ? `page=${page}&` : ""}done=${done}`;
}

export const handler = define.handlers({
  async GET(ctx) {
    const opened = await open(ctx);
    const form = opened.old ? formOf(opened.old) : blankForm(readinessOf(opened.shelf).thinnest);
    return page<Data>({ ...opened, form });
  },

  async POST(ctx) {
    const { services: { kv }, reader } = ctx.state;
    const opened = await open(ctx);
    const { claim, id, old } = opened;
    const sent = await readMultipart(ctx.req, UPLOADS);
    const intent = sent.fields.get("intent");
    if (intent === "delete") {
      orRefuse(spend(ctx, "change") ?? await deleteQuestion(kv, claim, id));
      return seeOther(ctx, listPath(opened, "deleted"));
    }
    const form = readQuestionForm(sent.fields);
    const again = ({ problem, status }: { problem?: string; status?: number }): Shown<Data> =>
      page({ ...opened, form, problem }, { status });
    const unusable = await stagePictures(ctx, form, sent);
    if (unusable) return again(formProblem(ctx, unusable));
    if (intent === "show") return again({});
    const entry = entryFrom(form, old);
    if (isFault(entry)) return again({ problem: reasonFor(entry, reader), status: 400 });
    const added = uploadsOf(entry).filter((path) => !uploadsOf(old ?? null).includes(path));
    const refusal = spend(ctx, "change") ?? spend(ctx, "keptPicture", added.length) ??
      await saveQuestion(kv, claim, id, { ...entry, lang: reader.lang });
    if (refusal) return again(formProblem(ctx, refusal));
    if (intent === "another") return seeOther(ctx, `/mine/${claim.categoryId}/new?done=saved`);
    return seeOther(ctx, listPath(opened, "saved"));
  },
});

export default define.page<typeof handler>(({ data, req, url, state: { reader, title } }) => {
  const t = translator(MINE_QUESTION, reader);
  const { shelf: { category }, id, old, form, problem } = data;
  return (
    <MinePage reader={reader} url={url} back={category}>
      <h1>{title}</h1>
      {url.searchParams.has("done") && <Notice>{t("saved")}</Notice>}
      {req.method === "POST" && !problem && <p class="panel" role="status">{t("not_saved")}</p>}
      <Problem message={problem} />
      <Editor form={form} reader={reader} action={`/mine/${category.id}/${id}`} />
      {old && <DeleteFold reader={reader} title={t("delete")} warning={t("delete_warning")} />}
    </MinePage>
  );
});

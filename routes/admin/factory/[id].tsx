import { page } from "fresh";
import { DraftFields } from "@/components/factory/fields.tsx";
import { DifficultyField, RejectForm } from "@/components/factory/review.tsx";
import { Problem } from "@/components/ui/form.tsx";
import { Heading, Page } from "@/components/ui/page.tsx";
import { FACTORY } from "@/content/i18n/factory.ts";
import type { Category } from "@/lib/bank/category.ts";
import { type Draft, openCategories } from "@/lib/factory/draft.ts";
import { findWaiting } from "@/lib/factory/queue.ts";
import { decide, type Decision, readDecision } from "@/lib/factory/review.ts";
import { idSchema } from "@/lib/factory/submission.ts";
import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { readForm } from "@/lib/web/body.ts";
import { type Ctx, define, dress, seeOther, type Shown } from "@/lib/web/define.ts";
import { placeIn, queuePath } from "@/lib/web/factory.ts";
import { formProblem, orRefuse } from "@/lib/web/problems.ts";
import { requirePermission } from "@/lib/web/staff.ts";

interface Data {
  id: string;
  /** None when there is nothing to decide and nothing was typed. */
  draft?: Draft;
  open: Category[];
  sent?: Decision;
  problem?: string;
  faulty?: string | number;
}

async function permittedId(ctx: Ctx): Promise<string> {
  await requirePermission(ctx, "review_content");
  return orRefuse(idSchema.parse(ctx.params.id) ?? refuse("not_found"));
}

async function reviewPage(
  ctx: Ctx,
  id: string,
  sent?: Decision,
  refused?: Refusal,
): Promise<Shown<Data>> {
  const { services: { kv, bank }, playerId, reader } = ctx.state;
  const waiting = await findWaiting(kv, id);
  const barred = !waiting
    ? refuse("submission_decided")
    : waiting.author === playerId
    ? refuse("own_submission")
    : undefined;
  const edit = sent?.verdict === "approve" ? sent.edit : undefined;
  const draft = edit ?? (barred ? undefined : waiting?.entry.value.draft);
  const open = draft ? await openCategories(bank, draft.lang) : [];
  const { problem, status } = formProblem(ctx, refused ?? barred);
  dress(ctx, translator(FACTORY, reader)("review"), "factory");
  return page({ id, draft, open, sent, problem, faulty: refused?.params.field }, { status });
}

export const handler = define.handlers({
  GET: async (ctx) => reviewPage(ctx, await permittedId(ctx)),

  async POST(ctx) {
    const id = await permittedId(ctx);
    const { services, playerId, reader } = ctx.state;
    const decision = orRefuse(readDecision(await readForm(ctx.req), reader.lang));
    const refusal = await decide(services, playerId, id, decision);
    if (refusal) return reviewPage(ctx, id, decision, refusal);
    return seeOther(ctx, queuePath({ ...placeIn(ctx.url), done: decision.verdict }));
  },
});

export default define.page<typeof handler>(({ data, state: { reader }, url }) => {
  const { id, draft, open, sent, problem, faulty } = data;
  const t = translator(FACTORY, reader);
  const place = placeIn(url);
  const action = queuePath(place, id);
  const reason = sent?.verdict === "reject" ? sent.reason : undefined;
  const difficulty = sent?.verdict === "approve" ? sent.difficulty : undefined;
  return (
    <Page reader={reader} url={url} width="reading">
      <Heading art="factory" title={t("review")} />
      <Problem message={problem} />
      {draft && (
        <form class="panel stack" method="post" action={action}>
          <input type="hidden" name="verdict" value="approve" />
          <DraftFields draft={draft} categories={open} faulty={faulty} reader={reader} />
          <div class="row deciding">
            <DifficultyField chosen={difficulty} reader={reader} />
            <button type="submit" class="button primary">{t("approve_edited")}</button>
          </div>
        </form>
      )}
      {(draft || reason) && (
        <div class="panel">
          <RejectForm
            action={action}
            typed={reason}
            isFaulty={faulty === "reason"}
            reader={reader}
          />
        </div>
      )}
      <div class="row">
        <a class="button" href={queuePath(place)}>{t("to_queue")}</a>
      </div>
    </Page>
  );
});

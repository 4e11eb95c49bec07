import { page } from "fresh";
import { CategoryBanner, FaceForm } from "@/components/mine/category.tsx";
import { importPath } from "@/components/mine/import_form.tsx";
import { DeleteFold, Done, Fold, MinePage, Paged } from "@/components/mine/parts.tsx";
import { QuestionCard } from "@/components/mine/question_card.tsx";
import { Icon } from "@/components/ui/art.tsx";
import { classes } from "@/components/ui/classes.ts";
import { Problem } from "@/components/ui/form.tsx";
import { Empty } from "@/components/ui/page.tsx";
import { MINE } from "@/content/i18n/mine.ts";
import {
  deleteCategory,
  type Face,
  LOOK_NAMES,
  renameCategory,
} from "@/lib/bank/mine/categories.ts";
import { readinessOf } from "@/lib/bank/mine/readiness.ts";
import type { Shelf } from "@/lib/bank/shelf.ts";
import { Refusal } from "@/lib/i18n/refusal.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { readForm } from "@/lib/web/body.ts";
import { type Ctx, define, dress, seeOther, type Shown } from "@/lib/web/define.ts";
import { faceFrom, ownShelf, spend } from "@/lib/web/mine.ts";
import { formProblem, orRefuse } from "@/lib/web/problems.ts";

/** Below a longer list, the forms that manage the category get a link from the top. */
const SHORT_LIST = 6;

interface Data {
  shelf: Shelf;
  face: Face;
  problem?: string;
}

async function show(ctx: Ctx, typed?: Face, refusal?: Refusal): Promise<Shown<Data>> {
  const { shelf } = await ownShelf(ctx);
  const { name: [name], art } = shelf.category;
  const face = typed ?? { name, look: LOOK_NAMES.find((look) => look === art) };
  const { problem, status } = formProblem(ctx, refusal);
  dress(ctx, name, "mine");
  return page({ shelf, face, problem }, { status });
}

export const handler = define.handlers({
  GET: (ctx) => show(ctx),
  async POST(ctx) {
    const { kv } = ctx.state.services;
    const form = await readForm(ctx.req);
    const { claim } = await ownShelf(ctx);
    if (form.get("intent") === "delete") {
      orRefuse(await deleteCategory(kv, claim));
      return seeOther(ctx, "/mine?done=deleted");
    }
    const face = faceFrom(form);
    const renamed = spend(ctx, "change") ?? await renameCategory(kv, claim, face);
    if (renamed instanceof Refusal) return show(ctx, face, renamed);
    return seeOther(ctx, `/mine/${renamed.id}?done=saved`);
  },
});

export default define.page<typeof handler>(({ data, url, state: { reader } }) => {
  const t = translator(MINE, reader);
  const { shelf, face, problem } = data;
  const here = `/mine/${shelf.category.id}`;
  const isEmpty = shelf.questions.length === 0;
  const adding = (
    <div class="row centre adding">
      <a
        class={classes("button", readinessOf(shelf).missing > 0 && "primary")}
        href={`${here}/new`}
      >
        <Icon name="plus" />
        {t("add")}
      </a>
      <a class="button" href={importPath(shelf.category.id)}>{t("import")}</a>
    </div>
  );
  return (
    <MinePage reader={reader} url={url} back="list">
      <Done reader={reader} url={url} />
      <Problem message={problem} />
      <CategoryBanner shelf={shelf} reader={reader} />
      {shelf.questions.length > SHORT_LIST && (
        <a class="link to-manage" href="#manage">{t("manage")}</a>
      )}
      {isEmpty
        ? (
          <Empty art="memo">
            <p>{t("empty")}</p>
            {adding}
          </Empty>
        )
        : (
          <section id="page" class="stack">
            <div class="row spread">
              <div class="list-title">
                <h2>{t("list")}</h2>
                <p class="muted hint">{t("list_hint")}</p>
              </div>
              {adding}
            </div>
            <Paged reader={reader} url={url} name="page" items={shelf.questions.toReversed()}>
              {(lines) => (
                <div class="question-cards">
                  {lines.map((line) => (
                    <QuestionCard
                      key={line.id}
                      line={line}
                      reader={reader}
                      href={`${here}/${line.id}`}
                    />
                  ))}
                </div>
              )}
            </Paged>
          </section>
        )}
      <div id="manage" class="stack">
        <Fold title={t("face")} open={problem !== undefined}>
          <FaceForm reader={reader} face={face} />
        </Fold>
        {!isEmpty && (
          <Fold title={t("export")}>
            <p class="muted">{t("export_hint")}</p>
            <div class="row">
              <a class="button" href={`${here}/export?format=csv`} download>CSV</a>
              <a class="button" href={`${here}/export?format=jsonl`} download>JSON Lines</a>
            </div>
          </Fold>
        )}
        <DeleteFold reader={reader} title={t("delete")} warning={t("delete_warning")} />
      </div>
    </MinePage>
  );
});

import { page } from "fresh";
import type { VNode } from "preact";
import { NameField } from "@/components/mine/category.tsx";
import { importPath } from "@/components/mine/import_form.tsx";
import { ImportPage } from "@/components/mine/import_page.tsx";
import { MinePage } from "@/components/mine/parts.tsx";
import { AcceptedRows, SkippedRows } from "@/components/mine/preview.tsx";
import { Problem } from "@/components/ui/form.tsx";
import { Heading } from "@/components/ui/page.tsx";
import { MINE_IMPORT } from "@/content/i18n/mine_import.ts";
import type { Category } from "@/lib/bank/category.ts";
import { byQuestion } from "@/lib/bank/import/lines.ts";
import { acceptPreview, findPreview, picturesIn, type Preview } from "@/lib/bank/mine/preview.ts";
import { Refusal } from "@/lib/i18n/refusal.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { readForm } from "@/lib/web/body.ts";
import { type Ctx, define, dress, seeOther, type Shown } from "@/lib/web/define.ts";
import { faceFrom, ownShelf, spend } from "@/lib/web/mine.ts";
import { formProblem } from "@/lib/web/problems.ts";

interface Data {
  /** Missing once it has expired or been added. */
  preview?: Preview;
  category?: Category;
  name: string;
  problem?: string;
}

async function show(ctx: Ctx, typedName?: string, refusal?: Refusal): Promise<Shown<Data>> {
  const { services, playerId, reader } = ctx.state;
  const preview = await findPreview(services, playerId, ctx.params.token ?? "");
  if (preview instanceof Refusal) {
    const { problem, status } = formProblem(ctx, preview);
    dress(ctx, translator(MINE_IMPORT, reader)("title"), "mine");
    return page({ name: "", problem }, { status });
  }
  const target = preview.newName === null ? await ownShelf(ctx, preview.categoryId) : undefined;
  const { problem, status } = formProblem(ctx, refusal);
  dress(ctx, translator(MINE_IMPORT, reader)("preview_title"), "mine");
  const name = typedName ?? preview.newName ?? "";
  return page({ preview, category: target?.shelf.category, name, problem }, { status });
}

export const handler = define.handlers({
  GET: (ctx) => show(ctx),
  async POST(ctx) {
    const { services, playerId } = ctx.state;
    const { name } = faceFrom(await readForm(ctx.req));
    const preview = await findPreview(services, playerId, ctx.params.token ?? "");
    const pictures = preview instanceof Refusal ? 0 : picturesIn(preview);
    const id = spend(ctx, "change") ?? spend(ctx, "keptPicture", pictures) ??
      await acceptPreview(services, playerId, ctx.params.token ?? "", name);
    return id instanceof Refusal ? show(ctx, name, id) : seeOther(ctx, `/mine/${id}?done=imported`);
  },
});

export default define.page<typeof handler>(({ data, url, state: { reader } }) => {
  const t = translator(MINE_IMPORT, reader);
  const { preview, category, name, problem } = data;
  if (!preview) return <ImportPage reader={reader} url={url} problem={problem} />;
  const { accepted, skipped } = preview;
  const count = byQuestion(accepted).length;
  const another = (look: string): VNode => (
    <a class={look} href={importPath(category?.id)}>{t("another")}</a>
  );
  return (
    <MinePage reader={reader} url={url} back={category ?? "list"}>
      <Heading
        art="magnifying-glass-tilted-left"
        title={t("preview_title")}
        lead={t("preview_lead")}
      />
      <Problem message={count > 0 ? problem : t("none_accepted")} />
      {count === 0 ? another("button primary") : (
        <form class="panel stack" method="post">
          {!category && <NameField reader={reader} name={name} />}
          <div class="row decide">
            <button type="submit" class="button primary">{t("accept", { count })}</button>
            {another("button")}
          </div>
        </form>
      )}
      {skipped.length > 0 && <SkippedRows rows={skipped} reader={reader} url={url} />}
      {count > 0 && <AcceptedRows rows={accepted} reader={reader} url={url} />}
    </MinePage>
  );
});

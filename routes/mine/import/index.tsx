import { page } from "fresh";
import { ImportPage } from "@/components/mine/import_page.tsx";
import { MINE_IMPORT } from "@/content/i18n/mine_import.ts";
import { MAX_FILE_BYTES } from "@/lib/bank/import/limits.ts";
import { startPreview } from "@/lib/bank/mine/preview.ts";
import type { Category } from "@/lib/bank/category.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { type Ctx, define, dress, seeOther, type Shown } from "@/lib/web/define.ts";
import { ownShelf, spend } from "@/lib/web/mine.ts";
import { readMultipart } from "@/lib/web/multipart.ts";
import { formProblem } from "@/lib/web/problems.ts";

interface Data {
  category?: Category;
  problem?: string;
}

async function show(ctx: Ctx, refusal?: Refusal): Promise<Shown<Data>> {
  const to = ctx.url.searchParams.get("to");
  const category = to === null ? undefined : (await ownShelf(ctx, to)).shelf.category;
  const { problem, status } = formProblem(ctx, refusal);
  dress(ctx, translator(MINE_IMPORT, ctx.state.reader)("title"), "mine");
  return page({ category, problem }, { status });
}

async function preview(ctx: Ctx): Promise<string | Refusal> {
  const { services, playerId, reader: { lang } } = ctx.state;
  const sent = await readMultipart(ctx.req, { files: 1, fileBytes: MAX_FILE_BYTES });
  const file = sent.files.get("file");
  if (!file) return sent.refusal ?? refuse("bad_no_file");
  const categoryId = ctx.url.searchParams.get("to");
  return spend(ctx, "file") ??
    await startPreview(services, {
      playerId,
      lang,
      categoryId,
      bytes: file.bytes,
      fileName: file.name,
    });
}

export const handler = define.handlers({
  GET: (ctx) => show(ctx),
  async POST(ctx) {
    const token = await preview(ctx);
    return token instanceof Refusal ? show(ctx, token) : seeOther(ctx, `/mine/import/${token}`);
  },
});

export default define.page<typeof handler>(({ data, url, state: { reader } }) => (
  <ImportPage {...data} reader={reader} url={url} />
));

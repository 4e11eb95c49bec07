import { page } from "fresh";
import { AdminPage } from "@/components/admin/page.tsx";
import { ImportPanel } from "@/components/content/data.tsx";
import { Problem } from "@/components/ui/form.tsx";
import { BANK_DATA } from "@/content/i18n/bank_data.ts";
import type { Category } from "@/lib/bank/category.ts";
import { MAX_FILE_BYTES } from "@/lib/bank/import/limits.ts";
import { previewImport } from "@/lib/content/import_preview.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { dressDesk } from "@/lib/web/content.ts";
import { type Ctx, define, seeOther, type Shown } from "@/lib/web/define.ts";
import { spend } from "@/lib/web/mine.ts";
import { readMultipart } from "@/lib/web/multipart.ts";
import { formProblem } from "@/lib/web/problems.ts";

interface Data {
  categories: Category[];
  chosen?: string;
  problem?: string;
}

async function openToImport({ state }: Ctx): Promise<Category[]> {
  return (await state.services.bank.shelves()).map(({ category }) => category);
}

async function show(ctx: Ctx, refusal?: Refusal, chosen?: string): Promise<Shown<Data>> {
  const { problem, status } = formProblem(ctx, refusal);
  dressDesk(ctx, translator(BANK_DATA, ctx.state.reader)("title"));
  return page({ categories: await openToImport(ctx), chosen, problem }, { status });
}

export const handler = define.handlers({
  GET: (ctx) => show(ctx),

  async POST(ctx) {
    const sent = await readMultipart(ctx.req, { files: 1, fileBytes: MAX_FILE_BYTES });
    const [file, chosen] = [sent.files.get("file"), sent.fields.get("category") || undefined];
    if (!file) return show(ctx, sent.refusal ?? refuse("bad_no_file"), chosen);
    if (chosen && !(await openToImport(ctx)).some(({ id }) => id === chosen)) {
      return show(ctx, refuse("bad_draft_category"));
    }
    const token = spend(ctx, "file") ?? await previewImport(ctx.state.services, file, chosen);
    return token instanceof Refusal
      ? show(ctx, token, chosen)
      : seeOther(ctx, `/admin/data/import/${token}`);
  },
});

export default define.page<typeof handler>(({ data: { problem, ...panel }, state, url }) => (
  <AdminPage state={state} url={url} title={translator(BANK_DATA, state.reader)("title")}>
    <Problem message={problem} />
    <ImportPanel {...panel} reader={state.reader} />
  </AdminPage>
));

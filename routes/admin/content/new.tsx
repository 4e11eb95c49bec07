import { page } from "fresh";
import { z } from "zod";
import { AdminPage } from "@/components/admin/page.tsx";
import { CategorySelect } from "@/components/content/selects.tsx";
import { CONTENT } from "@/content/i18n/content.ts";
import type { Category } from "@/lib/bank/category.ts";
import { createQuestion } from "@/lib/content/change.ts";
import { contentFrom, readContentForm } from "@/lib/content/form.ts";
import { isHigh, type Likeness, likenessesOf } from "@/lib/content/likeness.ts";
import { everyCategory } from "@/lib/content/whole_bank.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { newSecret } from "@/lib/platform/secret.ts";
import { dressDesk, readEditor, savedPath, stafferOf } from "@/lib/web/content.ts";
import { type Ctx, define, seeOther, type Shown } from "@/lib/web/define.ts";
import { formProblem } from "@/lib/web/problems.ts";
import { Desk, type DeskData } from "./(_parts)/desk.tsx";

interface Data extends DeskData {
  id: string;
  category: string;
  categories: Category[];
}

const filingSchema = z.object({
  id: z.string().regex(/^s-[\w-]{12}$/).catch(() => `s-${newSecret(9)}`),
  category: z.string().catch(""),
});

async function show(
  ctx: Ctx,
  fields: URLSearchParams,
  outcome?: Refusal | Likeness[],
): Promise<Shown<Data>> {
  const { services: { bank }, reader } = ctx.state;
  const refusal = outcome instanceof Refusal ? outcome : undefined;
  const { problem, status } = formProblem(ctx, refusal);
  dressDesk(ctx, translator(CONTENT, reader)("new"));
  return page({
    ...filingSchema.parse(Object.fromEntries(fields)),
    categories: await everyCategory(bank),
    form: readContentForm(fields),
    near: Array.isArray(outcome) ? outcome : [],
    wasChecked: outcome !== undefined,
    problem,
    faulty: refusal?.params.field,
  }, { status });
}

export const handler = define.handlers({
  GET: (ctx) =>
    show(ctx, new URLSearchParams({ category: ctx.url.searchParams.get("category") ?? "" })),

  async POST(ctx) {
    const { services, reader } = ctx.state;
    const { fields, to } = await readEditor(ctx);
    const ref = filingSchema.parse(Object.fromEntries(fields));
    const content = contentFrom(readContentForm(fields), { fact: ref.id }, reader);
    if (content instanceof Refusal) return show(ctx, fields, content);
    const shelf = await services.bank.anyShelf(ref.category);
    const near = await likenessesOf(
      services,
      { ...ref, audience: shelf?.category.audience },
      content,
    );
    if (!to) return show(ctx, fields, near);
    if (!shelf) return show(ctx, fields, refuse("bad_draft_category"));
    const stage = to === "published" && near.some(isHigh) ? "review" : to;
    const made = await createQuestion(services, stafferOf(ctx.state), {
      ...ref,
      content,
      to: stage,
    });
    return made instanceof Refusal ? show(ctx, fields, made) : seeOther(ctx, savedPath(made, to));
  },
});

export default define.page<typeof handler>(({ data, state, url }) => {
  const { reader } = state;
  const t = translator(CONTENT, reader);
  return (
    <AdminPage state={state} url={url} title={t("new")}>
      <Desk data={data} mayPublish={stafferOf(state).reviews} reader={reader}>
        <input type="hidden" name="id" value={data.id} />
        <div class="panel">
          <CategorySelect
            categories={data.categories}
            chosen={data.category}
            blank={t("choose")}
            required
            reader={reader}
          />
        </div>
      </Desk>
    </AdminPage>
  );
});

import { page } from "fresh";
import { CategoryTile, NameField } from "@/components/mine/category.tsx";
import { ImportForm } from "@/components/mine/import_form.tsx";
import { Done, MinePage } from "@/components/mine/parts.tsx";
import { Problem } from "@/components/ui/form.tsx";
import { Fact, Heading } from "@/components/ui/page.tsx";
import { MINE } from "@/content/i18n/mine.ts";
import { MINE_IMPORT } from "@/content/i18n/mine_import.ts";
import { createCategory } from "@/lib/bank/mine/categories.ts";
import type { Shelf } from "@/lib/bank/shelf.ts";
import { Refusal } from "@/lib/i18n/refusal.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { readForm } from "@/lib/web/body.ts";
import { type Ctx, define, dress, seeOther, type Shown } from "@/lib/web/define.ts";
import { faceFrom, spend } from "@/lib/web/mine.ts";
import { formProblem } from "@/lib/web/problems.ts";

interface Data {
  shelves: Shelf[];
  name: string;
  problem?: string;
}

async function show(ctx: Ctx, name = "", refusal?: Refusal): Promise<Shown<Data>> {
  const { services, playerId, reader } = ctx.state;
  const { problem, status } = formProblem(ctx, refusal);
  dress(ctx, translator(MINE, reader)("title"), "mine");
  return page({ shelves: await services.bank.own(playerId), name, problem }, { status });
}

export const handler = define.handlers({
  GET: (ctx) => show(ctx),
  async POST(ctx) {
    const { services, playerId } = ctx.state;
    const face = faceFrom(await readForm(ctx.req));
    const made = spend(ctx, "change") ?? await createCategory(services.kv, playerId, face);
    return made instanceof Refusal ? show(ctx, face.name, made) : seeOther(ctx, `/mine/${made.id}`);
  },
});

export default define.page<typeof handler>(({ data, url, state: { reader, device } }) => {
  const [t, importing] = [translator(MINE, reader), translator(MINE_IMPORT, reader)];
  return (
    <MinePage reader={reader} url={url}>
      <Heading art="writing-hand" title={t("title")} lead={t("lead")} />
      <Done reader={reader} url={url} />
      <Problem message={data.problem} />
      {data.shelves.length > 0 && (
        <div class="tiles halves">
          {data.shelves.map((shelf) => (
            <CategoryTile key={shelf.category.id} shelf={shelf} reader={reader} />
          ))}
        </div>
      )}
      <div class="tiles halves">
        <form class="panel stack" method="post" action="/mine">
          <Fact art="memo" name={t("write_own")}>{t("write_hint")}</Fact>
          <NameField reader={reader} name={data.name} />
          <button type="submit" class="button primary">{t("create")}</button>
        </form>
        <div class="panel stack">
          <Fact art="inbox-tray" name={importing("title")}>{importing("formats")}</Fact>
          <ImportForm reader={reader} />
        </div>
      </div>
      <p class="muted centre">
        {t(device ? "kept_in_account" : "kept_in_browser")}
        {!device && <a class="link" href="/account/new">{t("make_account")}</a>}
      </p>
    </MinePage>
  );
});

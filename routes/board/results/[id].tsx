import { page } from "fresh";
import { Result } from "@/components/board/result.tsx";
import { Heading, Page } from "@/components/ui/page.tsx";
import { BOARD_PAGES } from "@/content/i18n/board_pages.ts";
import { findResult } from "@/lib/board/history.ts";
import { whenWas } from "@/lib/i18n/dates.ts";
import { refuse } from "@/lib/i18n/refusal.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { define, dress } from "@/lib/web/define.ts";
import { orRefuse } from "@/lib/web/problems.ts";

export const handler = define.handlers({
  async GET(ctx) {
    const { services, reader } = ctx.state;
    const result = orRefuse(
      await findResult(services.kv, ctx.params.id ?? "") ?? refuse("not_found"),
    );
    dress(ctx, translator(BOARD_PAGES, reader)("result"), "room", "board");
    return page(result);
  },
});

export default define.page<typeof handler>(({ data: result, state: { reader, services }, url }) => {
  const t = translator(BOARD_PAGES, reader);
  return (
    <Page reader={reader} url={url}>
      <Heading
        art="trophy"
        title={t("result")}
        lead={whenWas(result.finishedAt, services.clock.now(), reader)}
      />
      <Result result={result} t={t} />
      <div class="actions">
        <a class="button primary big" href={`/board?preset=${result.preset}`}>{t("new_round")}</a>
        <a class="button big" href="/board/history">{t("history")}</a>
      </div>
    </Page>
  );
});

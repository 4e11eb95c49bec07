import { page } from "fresh";
import { Empty, Page } from "@/components/ui/page.tsx";
import { BOARD } from "@/content/i18n/board.ts";
import type { BoardView } from "@/lib/games/board/view.ts";
import { translator } from "@/lib/i18n/translate.ts";
import type { RoomView } from "@/lib/rooms/view.ts";
import { define, dress } from "@/lib/web/define.ts";
import { orRefuse } from "@/lib/web/problems.ts";

/** What the actor of a charade sees after scanning the code on the board. */
export const handler = define.handlers({
  async GET(ctx) {
    const { services: { rooms }, reader } = ctx.state;
    const room = orRefuse(await rooms.find(ctx.params.code ?? "", ctx.state));
    const pass = ctx.url.searchParams.get("pass") ?? undefined;
    const view = rooms.view(room, { playerId: null, lang: reader.lang, pass }) as RoomView<
      Partial<BoardView>
    >;
    dress(ctx, translator(BOARD, reader)("act_this"));
    return page({ secret: view.question?.secret?.text });
  },
});

export default define.page<typeof handler>(({ data: { secret }, state: { reader }, url }) => {
  const t = translator(BOARD, reader);
  return (
    <Page reader={reader} url={url} width="narrow">
      <Empty art="zipper-mouth-face">
        {secret && <p>{t("act_this")}</p>}
        <h1 dir="auto">{secret ?? t("act_over")}</h1>
      </Empty>
    </Page>
  );
});

import { HttpError } from "fresh";
import { ClosedPage } from "@/components/family/frame.tsx";
import { WaysOut } from "@/components/family/ways_out.tsx";
import { Empty, Page } from "@/components/ui/page.tsx";
import { SITE } from "@/content/i18n/site.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { define, dress } from "@/lib/web/define.ts";
import { formProblem, refusalFor } from "@/lib/web/problems.ts";
import { secured } from "@/lib/web/security.ts";

export const handler = define.handlers((ctx) => {
  const { reader, childDevice } = ctx.state;
  // A static file failed, before anything was known of the visitor.
  if (!reader) {
    return new Response(null, { status: ctx.error instanceof HttpError ? ctx.error.status : 500 });
  }
  const t = translator(SITE, reader);
  const refusal = refusalFor(ctx, ctx.error);
  const { problem, status } = formProblem(ctx, refusal);
  const isClosed = refusal.code === "game_closed";
  const title = t(isClosed ? "closed" : "problem");
  dress(ctx, title);
  Object.assign(ctx.state, { stage: false, refresh: undefined });
  const Frame = childDevice ? ClosedPage : Page;
  // Fresh renders this page outside all middleware.
  return secured(ctx, () =>
    ctx.render(
      <Frame reader={reader} url={ctx.url} width="narrow">
        <Empty art={isClosed ? "construction" : "compass"}>
          <h1>{title}</h1>
          <p role="alert">{problem}</p>
          {isClosed && childDevice
            ? <WaysOut reader={reader} />
            : (
              <a class="button primary big" href={childDevice ? "/kids" : "/"}>
                {t(isClosed ? "other_games" : "home")}
              </a>
            )}
        </Empty>
      </Frame>,
      { status },
    ));
});

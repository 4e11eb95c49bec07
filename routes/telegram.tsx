import { asset } from "fresh/runtime";
import { SHELL } from "@/content/i18n/telegram.ts";
import MiniApp from "@/islands/mini_app.tsx";
import { refuse } from "@/lib/i18n/refusal.ts";
import { pathFromStart } from "@/lib/telegram/links.ts";
import { define, dress } from "@/lib/web/define.ts";
import { orRefuse } from "@/lib/web/problems.ts";

export const handler = define.handlers({
  GET(ctx) {
    const { config, bot } = orRefuse(ctx.state.services.telegram ?? refuse("not_found"));
    const query = ctx.url.searchParams;
    dress(ctx, undefined, "mini_app");
    ctx.state.isMiniApp = true;
    return ctx.render(
      <MiniApp
        path={pathFromStart(query.get("tgWebAppStartParam") ?? query.get("start"))}
        script={config.script}
        botName={bot?.name ?? null}
        logo={asset("/logo.svg")}
        lang={ctx.state.reader.lang}
        words={SHELL}
      />,
    );
  },
});

import { page } from "fresh";
import type { VNode } from "preact";
import { HELP_ART } from "@/components/board/pictures.ts";
import { Art } from "@/components/ui/art.tsx";
import { Notice, Problem } from "@/components/ui/form.tsx";
import { Fact, Heading, Page } from "@/components/ui/page.tsx";
import { BOARD_PAGES } from "@/content/i18n/board_pages.ts";
import { buyHelp, orderSchema, ownedHelps } from "@/lib/board/shop.ts";
import { type Help, HELP_NAMES, type HelpCounts, HELPS } from "@/lib/games/board/numbers.ts";
import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { type Reader, translator } from "@/lib/i18n/translate.ts";
import { balanceOf } from "@/lib/ledger/ledger.ts";
import { readForm } from "@/lib/web/body.ts";
import { type Ctx, define, dress, seeOther, type Shown } from "@/lib/web/define.ts";
import { formProblem } from "@/lib/web/problems.ts";

interface Data {
  balance: number;
  owned: HelpCounts;
  problem?: string;
}

async function shopPage(ctx: Ctx, refusal?: Refusal): Promise<Shown<Data>> {
  const { services: { kv }, playerId, reader } = ctx.state;
  const [balance, owned] = await Promise.all([
    balanceOf(kv, playerId, "shop"),
    ownedHelps(kv, playerId),
  ]);
  const { problem, status } = formProblem(ctx, refusal);
  dress(ctx, translator(BOARD_PAGES, reader)("shop"));
  return page({ balance, owned, problem }, { status });
}

export const handler = define.handlers({
  GET: (ctx) => shopPage(ctx),

  async POST(ctx) {
    const { data: order } = orderSchema.safeParse(Object.fromEntries(await readForm(ctx.req)));
    if (!order) return shopPage(ctx, refuse("bad_request"));
    const refusal = await buyHelp(ctx.state.services, ctx.state.playerId, order);
    return refusal ? shopPage(ctx, refusal) : seeOther(ctx, `/shop?bought=${order.help}`);
  },
});

function Offer(
  { help, owned, balance, reader }: { help: Help; owned: number; balance: number; reader: Reader },
): VNode {
  const t = translator(BOARD_PAGES, reader);
  const { free, price, most } = HELPS[help];
  return (
    <form class="panel stack offer" method="post" action="/shop">
      <Fact art={HELP_ART[help]} name={t(`help_${help}`)}>{t(`help_${help}_does`)}</Fact>
      <input type="hidden" name="help" value={help} />
      <input type="hidden" name="copy" value={owned + 1} />
      <div class="row spread">
        <span>{t("owned", { count: free + owned })}</span>
        {owned >= most ? <span class="chip">{t("sold_out")}</span> : (
          <button
            type="submit"
            class={balance >= price ? "button primary" : "button"}
            aria-label={t("buy_named", { price, help: t(`help_${help}`) })}
          >
            {t("buy", { price })}
          </button>
        )}
      </div>
    </form>
  );
}

export default define.page<typeof handler>(
  ({ data: { balance, owned, problem }, state: { reader }, url }) => {
    const t = translator(BOARD_PAGES, reader);
    const bought = HELP_NAMES.find((help) =>
      owned[help] && help === url.searchParams.get("bought")
    );
    return (
      <Page reader={reader} url={url}>
        <Heading art="shopping-bags" title={t("shop")} />
        <div class="panel stack">
          <div class="row spread">
            <h2>
              <Art name="coin" /> {t("balance", { count: balance })}
            </h2>
            <a class="button" href="/board">{t("earn")}</a>
          </div>
          <p class="muted">{t("shop_lead")}</p>
        </div>
        <Problem message={problem} />
        {bought && <Notice>{t("bought", { help: t(`help_${bought}`) })}</Notice>}
        <div class="tiles">
          {HELP_NAMES.map((help) => (
            <Offer
              key={help}
              help={help}
              owned={owned[help] ?? 0}
              balance={balance}
              reader={reader}
            />
          ))}
        </div>
      </Page>
    );
  },
);

import { join } from "node:path";
import { range } from "@/lib/platform/list.ts";
import { Browser } from "./browser.ts";
import type { Child } from "./child.ts";
import { median } from "./figures.ts";
import { countServed } from "./http_load.ts";
import { startProbed, startProbedLamma, usageOf } from "./probed.ts";
import type { Measure, Trial } from "./result.ts";

const TURNS = { full: 9, quick: 2 };
const WARM_UPS = 2;
const TURN_MS = 1000;
/** The site's name is among a room's props, so no markup can be used again for these. */
const EVER_DIFFERENT = range(1000).map((n) => ({ host: `site-${n}.test` }));

interface Turn {
  perSecond: number;
  cpuMs: number;
}

/** The host's page of a running board round, beside the same markup from a bare server. */
export async function benchPage({ folder, isQuick }: Trial): Promise<Measure[]> {
  await using lamma = await startProbedLamma(folder);
  const host = new Browser(lamma.origin);
  const path = `/r/${await host.startBoard()}`;
  const { text } = await host.open(path);
  if (!text.includes('class="board ')) throw new Error(`${path} does not show a board`);
  const file = join(folder, "page.html");
  Deno.writeTextFileSync(file, text);
  await using bare = await startProbed("tools/bench/page_server.ts", { PAGE: file });
  // Preact closes a void tag with a slash, and the few that Lamma adds as text have none.
  const plain = (html: string): string => html.replaceAll("/>", ">");
  if (plain((await new Browser(bare.origin).open(path)).text) !== plain(text)) {
    throw new Error("the two servers' pages differ");
  }

  const turn = async (server: Child, kinds = [{}]): Promise<Turn> => {
    const [before, started] = [await usageOf(server), performance.now()];
    const served = await countServed(
      new URL(path, server.origin),
      kinds.map((more) => ({ ...host.headers, ...more })),
      TURN_MS,
    );
    const perSecond = 1000 * served / (performance.now() - started);
    return { perSecond, cpuMs: ((await usageOf(server)).cpuMs - before.cpuMs) / served };
  };
  const count = isQuick ? TURNS.quick : TURNS.full;
  const turns = await Array.fromAsync(
    range(WARM_UPS + count),
    async () => ({ lamma: await turn(lamma), bare: await turn(bare) }),
  );
  const changing = await Array.fromAsync(range(count), () => turn(lamma, EVER_DIFFERENT));
  const medianOf = (side: "lamma" | "bare", figure: keyof Turn): number =>
    median(turns.slice(WARM_UPS).map((pair) => pair[side][figure]));
  return [{
    name: "board page",
    unit: "req/s",
    value: medianOf("lamma", "perSecond"),
    baseline: medianOf("bare", "perSecond"),
    target: 0.5,
    rule: "ratio at least",
    also: {
      "with gzip, req/s": (await turn(lamma, [{ "accept-encoding": "gzip" }])).perSecond,
      "changing, req/s": median(changing.map(({ perSecond }) => perSecond)),
      "CPU ratio": medianOf("lamma", "cpuMs") / medianOf("bare", "cpuMs"),
    },
    ...isQuick && { scaledDown: `${count} turns` },
  }];
}

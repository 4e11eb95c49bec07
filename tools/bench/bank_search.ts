// Prints what a search and a near-duplicate check cost at 76,000 questions, beside a bare commit.
import { join } from "node:path";
import { Bank } from "@/lib/bank/bank.ts";
import type { Question } from "@/lib/bank/question.ts";
import { searchBank } from "@/lib/bank/search/search.ts";
import { shippedLibrary } from "@/lib/bank/shipped.ts";
import { similarTo } from "@/lib/bank/similar/similar.ts";
import { at, range } from "@/lib/platform/list.ts";
import { seededRandom } from "@/lib/platform/random.ts";
import { syntheticLibrary } from "./bank_synthetic.ts";
import { median } from "./figures.ts";

const SIZE = 76_000;
const TRIES = 300;

async function timed(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

// Real wordings, used over and again, give words their true frequencies and every check real work.
const shipped = (await new Bank(shippedLibrary()).shelves()).flatMap(({ questions }) => questions)
  .filter(({ ar }) => ar);
const random = seededRandom(1);
const any = (): Question => at(shipped, random.int(shipped.length));
const folder = Deno.makeTempDirSync({ prefix: "lamma-bench-" });
const kv = await Deno.openKv(join(folder, "kv"));
const bank = new Bank(syntheticLibrary(SIZE, () => ({ ar: any().ar })), kv);

function search(): Promise<unknown> {
  const words = (any().ar?.text ?? "").split(" ");
  const from = random.int(words.length);
  const text = words.slice(from, from + 1 + random.int(2)).join(" ");
  return searchBank(bank, { text, lang: "ar", offset: 0, limit: 30 });
}

function check(): Promise<unknown> {
  const { id, ar } = any();
  return similarTo({ kv, bank }, { id, lang: "ar", text: ar?.text ?? "", answer: ar?.answer });
}

const [firstSearchMs, firstCheckMs] = [await timed(search), await timed(check)];
const rounds = await Array.fromAsync(range(TRIES), async (n) => ({
  commit: await timed(() => kv.atomic().set(["bare", n], n).commit()),
  search: await timed(search),
  check: await timed(check),
}));
kv.close();
Deno.removeSync(folder, { recursive: true });
console.log(JSON.stringify({
  commitMs: median(rounds.map((round) => round.commit)),
  searchMs: median(rounds.map((round) => round.search)),
  checkMs: median(rounds.map((round) => round.check)),
  firstSearchMs,
  firstCheckMs,
}));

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
import type { Measure, Trial } from "./result.ts";

const SIZE = 76_000;
const TRIES = 300;
const MOST_COMMITS = 50;

async function timed(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

/** A search and a near-duplicate check at 76,000 questions, each beside a bare commit. */
export async function benchSearch({ folder }: Trial): Promise<Measure[]> {
  // Real wordings, used over and again, give words their true frequencies and every check real work.
  const shipped = (await new Bank(shippedLibrary()).shelves()).flatMap(({ questions }) => questions)
    .filter(({ ar }) => ar);
  const random = seededRandom(1);
  const any = (): Question => at(shipped, random.int(shipped.length));
  using kv = await Deno.openKv(join(folder, "kv"));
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
  const medianOf = (part: "commit" | "search" | "check"): number =>
    median(rounds.map((round) => round[part]));
  const shared = { unit: "ms", baseline: medianOf("commit"), target: MOST_COMMITS };
  return [
    {
      name: "search, 76,000 questions",
      ...shared,
      value: medianOf("search"),
      also: { "the first, ms": firstSearchMs },
    },
    {
      name: "near-duplicate check, 76,000 questions",
      ...shared,
      value: medianOf("check"),
      also: { "the first, ms": firstCheckMs },
    },
  ];
}

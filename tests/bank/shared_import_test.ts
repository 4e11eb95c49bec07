import assert from "node:assert/strict";
import { join } from "node:path";
import { Bank } from "@/lib/bank/bank.ts";
import { exportLines } from "@/lib/bank/export.ts";
import { planImport, storeAdditions } from "@/lib/bank/import/shared.ts";
import { shippedLibrary } from "@/lib/bank/shipped.ts";
import { withTally, writeTally } from "@/lib/bank/tally.ts";
import { at } from "@/lib/platform/list.ts";
import { read } from "./import_support.ts";
import { bankServices, granted, ONE_CATEGORY } from "./mine_support.ts";

function scratchFolder(): { path: string } & Disposable {
  const path = Deno.makeTempDirSync();
  return { path, [Symbol.dispose]: () => Deno.removeSync(path, { recursive: true }) };
}

async function bankCommand(data: string, ...args: string[]): Promise<[number, string, string]> {
  const { code, stdout, stderr } = await new Deno.Command(Deno.execPath(), {
    args: ["run", "-A", "--quiet", "tools/bank.ts", ...args],
    env: { LAMMA_DATA: data, LAMMA_KV_URL: "" },
  }).output();
  return [code, new TextDecoder().decode(stdout), new TextDecoder().decode(stderr)];
}

Deno.test("rows join the category that they name, or a new one, and only once", async () => {
  using services = await bankServices();
  const { kv, bank } = services;
  const { accepted } = await read(
    "Question,Answer,Wrong,Category\nRinged?,Saturn,,الفضاء\nThe red planet?,Mars,Venus,space\n" +
      "Purrs?,Cat,,Pets\nBarks?,Dog,,pets\nLoose?,Yes,,",
  );
  const run = async (): Promise<unknown> => {
    const plan = granted(await planImport(bank, accepted, "My file"));
    await storeAdditions(kv, plan);
    return plan.map(({ category, lines, known }) => [category.name[1], lines.length, known]);
  };
  assert.deepEqual(await run(), [["Space", 1, 1], ["Pets", 2, 0], ["My file", 1, 0]]);
  assert.deepEqual(await run(), [["Space", 0, 2], ["Pets", 0, 2], ["My file", 0, 1]]);
  const space = await bank.shelf("space");
  assert.deepEqual(space?.questions.map(({ origin }) => origin), ["written", "imported"]);
});

Deno.test("an export of shipped questions imports whole, with its languages together", async () => {
  using services = await bankServices();
  const shipped = new Bank(shippedLibrary());
  for (const id of ["animals", "maps"]) {
    const questions = (await shipped.shelf(id))?.questions ?? [];
    const { accepted, skipped } = await read(questions.flatMap(exportLines).join("\n"));
    const { lines } = at(granted(await planImport(services.bank, accepted, "")), 0);
    const kept = ({ ar, en, fa, media, difficulty }: typeof lines[number]): unknown =>
      JSON.parse(JSON.stringify({ ar, en, fa, media, difficulty }));
    assert.deepEqual([skipped, lines.map(kept)], [[], questions.map(kept)]);
  }
});

Deno.test("with a tally, listing the categories reads none of them", async () => {
  using folder = scratchFolder();
  const file = join(folder.path, "tally.json");
  writeTally(ONE_CATEGORY, file);
  const bank = new Bank(withTally({ ...ONE_CATEGORY, read: () => assert.fail("read") }, file));
  assert.deepEqual([(await bank.offered("en")).length, (await bank.offered("ar")).length], [1, 0]);
});

Deno.test("the command reaches a bank that is already open, and its export", async () => {
  using folder = scratchFolder();
  using kv = await Deno.openKv(join(folder.path, "lamma.kv"));
  const running = new Bank(ONE_CATEGORY, kv);
  const names = async (): Promise<string[]> =>
    (await running.offered("en")).map(({ category }) => category.name[1]);
  const file = join(folder.path, "Pets.csv");
  Deno.writeTextFileSync(file, "Question;Answer;Wrong\nPurrs loudest?;Cat;Dog\nEmpty?;;");

  const [code, json] = await bankCommand(folder.path, "import", file, "--dry-run", "--json");
  assert.deepEqual([code, JSON.parse(json)], [0, {
    accepted: [{ text: "Purrs loudest?", answer: "Cat", wrong: ["Dog"] }],
    skipped: [{ row: 3, reason: "No right answer is given." }],
  }]);
  assert.deepEqual(await names(), ["Space"]);
  await bankCommand(folder.path, "import", file);
  assert.deepEqual(await names(), ["Space", "Pets"]);
  const [, exported] = await bankCommand(folder.path, "export");
  const last = JSON.parse(exported.trimEnd().split("\n").at(-1) ?? "");
  assert.partialDeepStrictEqual(last, { text: "Purrs loudest?", lang: "en", origin: "imported" });

  const [failure, , message] = await bankCommand(folder.path, "import", `${file}.missing`);
  assert.deepEqual([failure, message], [1, `The file ${file}.missing cannot be opened.\n`]);
});

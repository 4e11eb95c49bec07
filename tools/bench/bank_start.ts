import { cpSync, existsSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { z } from "zod";
import { writeTally } from "@/lib/bank/tally.ts";
import { range } from "@/lib/platform/list.ts";
import { HEAP_FLAGS } from "@/tools/heap_flags.ts";
import { syntheticLibrary } from "./bank_synthetic.ts";
import type { Child } from "./child.ts";
import { median } from "./figures.ts";
import { startProbed, usageOf } from "./probed.ts";
import type { Measure, Trial } from "./result.ts";

const ROOT = fileURLToPath(new URL("../../", import.meta.url));
const NOT_COPIED = ["node_modules", ".git", "data", "tests", "docs"];
const [LAMMA, BARE] = ["tools/serve.ts", "tools/bench/bare_server.ts"];
const SIZE = 76_000;
const STARTS = { full: 5, quick: 1 };
const TARGETS = { ms: 1500, megabytes: 300 };

/** A copy of the built app in which the synthetic bank takes the place of the shipped one. */
function stageApp(folder: string): void {
  if (!existsSync(join(ROOT, "_fresh"))) throw new Error("run `deno task build` first");
  for (const { name } of Deno.readDirSync(ROOT)) {
    if (NOT_COPIED.includes(name)) continue;
    cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  }
  symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"), "junction");
  const write = (path: string, lines: unknown[]): void =>
    Deno.writeTextFileSync(
      join(folder, "content", path),
      lines.map((line) => `${JSON.stringify(line)}\n`).join(""),
    );
  const library = syntheticLibrary(SIZE);
  write("generated_categories.jsonl", []);
  write("listening/categories.jsonl", []);
  write("categories.jsonl", library.categories);
  const read: typeof library.read = (category) => {
    const lines = library.read(category);
    write(`questions/${category.id}.jsonl`, lines);
    return lines;
  };
  writeTally({ ...library, read }, join(folder, "_fresh", "bank_tally.json"));
}

/** Milliseconds until the whole reply has come. Throws unless it is a success. */
async function timed(url: string, init?: RequestInit): Promise<[ms: number, body: string]> {
  const started = performance.now();
  const response = await fetch(url, init);
  const body = await response.text();
  if (!response.ok) throw new Error(`${url} answered ${response.status}: ${body.slice(0, 200)}`);
  return [performance.now() - started, body];
}

/** Opens a room and deals a round, which reads its categories and the wheel's. */
async function timeDeal(origin: string): Promise<number> {
  const post = (path: string, body: unknown, headers = {}): Promise<[number, string]> =>
    timed(origin + path, { method: "POST", body: JSON.stringify(body), headers });
  const [openMs, room] = await post("/api/rooms", { game: "board", name: "Host" });
  const { code, token } = z.object({ code: z.string(), token: z.string() }).parse(JSON.parse(room));
  const [startMs] = await post(`/api/rooms/${code}/actions`, { id: "1", type: "start" }, {
    authorization: `Bearer ${token}`,
  });
  return openMs + startMs;
}

/** A start counts until the page that lists every category has been served. */
async function start(script: string, cwd: string): Promise<Child & { ms: number }> {
  const started = performance.now();
  const settings = { LAMMA_OFFLINE: "1", LAMMA_DATA: "data" };
  const child = await startProbed(script, settings, {
    cwd,
    flags: ["--node-modules-dir=manual", HEAP_FLAGS],
  });
  await timed(`${child.origin}/board`);
  return { ...child, ms: performance.now() - started };
}

async function measureStart(
  script: string,
  folder: string,
): Promise<{ ms: number; megabytes: number }> {
  await using server = await start(script, folder);
  return { ms: server.ms, megabytes: (await usageOf(server)).megabytes };
}

/** The first start in a new folder, which also compiles the TypeScript, and then the whole bank. */
async function measureUse(
  folder: string,
): Promise<Record<"firstStartMs" | "dealMs" | "read" | "indexed", number>> {
  const { ms: firstStartMs } = await measureStart(LAMMA, folder);
  await using server = await start(LAMMA, folder);
  const dealMs = await timeDeal(server.origin);
  const { questions } = JSON.parse(await server.ask("read the bank"));
  if (questions !== SIZE) throw new Error(`the server holds ${questions} questions`);
  const { megabytes: read } = await usageOf(server);
  await server.ask("index the bank");
  return { firstStartMs, dealMs, read, indexed: (await usageOf(server)).megabytes };
}

/** Starts the built server on 76,000 questions in three languages, in turns with a bare one. */
export async function benchStart({ folder, isQuick }: Trial): Promise<Measure[]> {
  stageApp(folder);
  const { firstStartMs, dealMs, read, indexed } = await measureUse(folder);
  const starts = await Array.fromAsync(range(isQuick ? STARTS.quick : STARTS.full), async () => ({
    value: await measureStart(LAMMA, folder),
    baseline: await measureStart(BARE, folder),
  }));
  const medians = (
    figure: "ms" | "megabytes",
  ): Pick<Measure, "value" | "baseline" | "target" | "rule"> => ({
    value: median(starts.map(({ value }) => value[figure])),
    baseline: median(starts.map(({ baseline }) => baseline[figure])),
    target: TARGETS[figure],
    rule: "value at most",
    ...isQuick && { scaledDown: "one start" },
  });
  const memory = { unit: "MB", ...medians("megabytes") };
  return [
    {
      name: "start, 76,000 questions",
      unit: "ms",
      ...medians("ms"),
      also: { "the very first, ms": firstStartMs, "the first deal, ms": dealMs },
    },
    { name: "memory after the start", ...memory },
    { name: "memory, all 76,000 read", ...memory, value: read },
    { name: "memory, all read and indexed", ...memory, value: indexed },
  ];
}

import { spawn } from "node:child_process";
import { cpSync, existsSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { z } from "zod";
import { writeTally } from "@/lib/bank/tally.ts";
import { at, range } from "@/lib/platform/list.ts";
import { syntheticLibrary } from "./bank_synthetic.ts";
import { median, rounded } from "./figures.ts";

const ROOT = fileURLToPath(new URL("../../", import.meta.url));
const NOT_COPIED = ["node_modules", ".git", "data", "tests", "docs"];
const SIZE = 76_000;
const STARTS = 5;

type Figures = Record<string, number>;

const figuresSchema = z.record(z.string(), z.number());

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

async function measureStart(folder: string): Promise<Figures> {
  const env = { HOST: "127.0.0.1", PORT: "0", LAMMA_OFFLINE: "1", LAMMA_DATA: "data" };
  const inherited = Object.entries(Deno.env.toObject()).filter(([key]) =>
    !key.startsWith("LAMMA_")
  );
  const started = performance.now();
  const child = spawn(
    Deno.execPath(),
    ["run", "-A", "--node-modules-dir=manual", "tools/bench/bank_server.ts"],
    {
      cwd: folder,
      env: { ...Object.fromEntries(inherited), ...env },
      stdio: ["pipe", "pipe", "inherit"],
    },
  );
  const exited = new Promise((resolve) => child.once("close", resolve));
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const next = async (pattern: RegExp): Promise<string> => {
    const { done, value } = await lines.next();
    if (done) throw new Error("the server stopped");
    return value.match(pattern)?.[0] ?? await next(pattern);
  };
  const ask = async (order: string): Promise<Figures> => {
    child.stdin.write(`${order}\n`);
    return figuresSchema.parse(JSON.parse(await next(/^\{.*/)));
  };
  try {
    const origin = await next(/http:\S+/);
    // A start counts until the page that lists every category has been served.
    await timed(`${origin}/board`);
    const startMs = performance.now() - started;
    const { megabytes: startMegabytes = NaN } = await ask("memory");
    const [setUpPageMs] = await timed(`${origin}/board`);
    const firstDealMs = await timeDeal(origin);
    const { megabytes: allReadMegabytes = NaN, questions } = await ask("read all");
    if (questions !== SIZE) throw new Error(`the server holds ${questions} questions`);
    return { startMs, startMegabytes, setUpPageMs, firstDealMs, allReadMegabytes };
  } finally {
    child.kill();
    await exited;
  }
}

async function benchStart(): Promise<Figures> {
  const folder = Deno.makeTempDirSync({ prefix: "lamma-bench-" });
  try {
    stageApp(folder);
    // The first start in a new folder also compiles the TypeScript, as a first install does.
    const { startMs: uncompiledStartMs = NaN } = await measureStart(folder);
    const starts = await Array.fromAsync(range(STARTS), () => measureStart(folder));

    const medians = Object.keys(at(starts, 0)).map((
      name,
    ) => [name, median(starts.map((run) => run[name] ?? NaN))]);
    return { ...Object.fromEntries(medians), uncompiledStartMs };
  } finally {
    Deno.removeSync(folder, { recursive: true });
  }
}

async function figuresFrom(script: string): Promise<Figures> {
  const { stdout } = await new Deno.Command(Deno.execPath(), {
    args: ["run", "-A", `tools/bench/${script}.ts`],
    cwd: ROOT,
    stderr: "inherit",
  }).output();
  return figuresSchema.parse(JSON.parse(new TextDecoder().decode(stdout)));
}

/**
 * Starts the built server on 76,000 questions in three languages, and times picks at 76,000 and
 * 850,000. The targets: `startMs` 1,500, `startMegabytes` 300 and `pickRatio` 2.
 */
export async function benchBank(): Promise<Figures> {
  const figures = {
    ...await benchStart(),
    ...await figuresFrom("bank_pick"),
    ...await figuresFrom("bank_search"),
  };
  return Object.fromEntries(
    Object.entries(figures).map(([name, value]) => [name, rounded(value)]),
  );
}

if (import.meta.main) console.log(await benchBank());

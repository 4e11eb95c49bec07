import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../../", import.meta.url));

export interface Child extends AsyncDisposable {
  origin: string;
  /** Ends it with SIGKILL, and resolves once it is gone. */
  kill(): Promise<void>;
  /** Asks it to stop, and gives its exit code. */
  stop(): Promise<number | null>;
  /** Writes a line to its input, and gives the next line of JSON on its output. */
  ask(line: string): Promise<string>;
}

export interface Launch {
  /** For `deno run`. */
  flags?: string[];
  cwd?: string;
}

/** Runs a server on loopback in its own process. It must print its address once it listens. */
export async function startChild(
  script: string,
  settings: Record<string, string>,
  { flags = [], cwd = ROOT }: Launch = {},
): Promise<Child> {
  // The operator's own settings could point it at their real data.
  const inherited = Object.entries(Deno.env.toObject())
    .filter(([name]) => !name.startsWith("LAMMA_") && name !== "DENO_DEPLOYMENT_ID");
  const env = { ...Object.fromEntries(inherited), HOST: "127.0.0.1", PORT: "0", ...settings };
  const child = spawn(Deno.execPath(), ["run", "-A", ...flags, script], {
    cwd,
    env,
    stdio: ["pipe", "pipe", "pipe"],
  });
  createInterface({ input: child.stderr })
    .on("line", (line) => /"level":"info"|^KV Connect failed/.test(line) || console.error(line));
  const exited = new Promise<number | null>((resolve) => child.once("close", resolve));
  const kill = async (): Promise<void> => {
    child.kill("SIGKILL");
    await exited;
  };
  const stop = (): Promise<number | null> => {
    // After `child.kill`, Deno reports the signal whatever the exit code was.
    if (child.pid) Deno.kill(child.pid, "SIGTERM");
    return exited;
  };
  const output = createInterface({ input: child.stdout });
  const ask = (question: string): Promise<string> =>
    new Promise((resolve, reject) => {
      const hear = (line: string): void => {
        if (!line.startsWith("{")) return;
        output.off("line", hear);
        resolve(line);
      };
      output.on("line", hear);
      exited.then(() => reject(new Error(`${script} has stopped`)));
      child.stdin.write(`${question}\n`);
    });
  const origin = await new Promise<string>((resolve, reject) => {
    output.on("line", (line) => {
      const [address] = line.match(/http:\/\/127\.0\.0\.1:\d+/) ?? [];
      if (address) resolve(address);
    });
    exited.then(() => reject(new Error(`${script} stopped before it listened`)));
  });
  return { origin, kill, stop, ask, [Symbol.asyncDispose]: kill };
}

/** The built app, with its data in `folder`. */
export function startLamma(
  folder: string,
  port = "0",
  more: Record<string, string> = {},
): Promise<Child> {
  return startChild("tools/serve.ts", {
    LAMMA_DATA: folder,
    LAMMA_OFFLINE: "1",
    PORT: port,
    ...more,
  });
}

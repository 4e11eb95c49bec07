// Servers that can be asked for their processor time and their memory.
import { join } from "node:path";
import { z } from "zod";
import { HEAP_FLAGS } from "@/tools/heap_flags.ts";
import { type Child, type Launch, startChild } from "./child.ts";

const usageSchema = z.object({ cpuMs: z.number(), megabytes: z.number() });

export function startProbed(
  script: string,
  settings: Record<string, string> = {},
  launch: Launch = {},
): Promise<Child> {
  return startChild("tools/bench/probe.ts", { ...settings, PROBED: script }, launch);
}

/** The built app, on a new KV file under `folder`. */
export async function startProbedLamma(folder: string): Promise<Child & { kvFile: string }> {
  const data = Deno.makeTempDirSync({ dir: folder });
  const child = await startProbed("tools/serve.ts", { LAMMA_DATA: data, LAMMA_OFFLINE: "1" }, {
    flags: [HEAP_FLAGS],
  });
  return { ...child, kvFile: join(data, "lamma.kv") };
}

/** The processor time of all its threads so far, and its resident memory. */
export async function usageOf(child: Child): Promise<z.infer<typeof usageSchema>> {
  return usageSchema.parse(JSON.parse(await child.ask("usage")));
}

import config from "@/deno.json" with { type: "json" };

/**
 * What the `start` task tells V8, so that the package and the benchmarks run the server alike. Left
 * to itself on a large machine, V8 keeps more garbage than the server has data.
 */
export const HEAP_FLAGS: string = config.tasks.start.match(/--v8-flags=\S+/)?.[0] ?? "--v8-flags=";

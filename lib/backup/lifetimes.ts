import { DAY, HOUR } from "@/lib/platform/clock.ts";

type Lifetime = number | ((key: Deno.KvKey, value: unknown) => number | undefined);

const LIFETIMES: Record<string, Lifetime> = {};

export function lifetimeOf(key: Deno.KvKey, value: unknown): number | undefined {
  const lifetime = LIFETIMES[String(key[0])];
  return typeof lifetime === "function" ? lifetime(key, value) : lifetime;
}

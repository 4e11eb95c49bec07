import { DAY } from "@/lib/platform/clock.ts";

type Lifetime = number | ((key: Deno.KvKey, value: unknown) => number | undefined);

const LIFETIMES: Record<string, Lifetime> = { room: 7 * DAY };

export function lifetimeOf(key: Deno.KvKey, value: unknown): number | undefined {
  const lifetime = LIFETIMES[String(key[0])];
  return typeof lifetime === "function" ? lifetime(key, value) : lifetime;
}

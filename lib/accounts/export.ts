import { Buffer } from "node:buffer";
import type { Basics } from "@/lib/platform/basics.ts";
import { entriesAt, getAll } from "@/lib/platform/kv.ts";
import { devicesOf } from "@/lib/players/devices.ts";
import { waysIn } from "./credentials.ts";
import { type Holding, HOLDINGS } from "./holdings.ts";

function openKeys(holding: Holding, player: string): Deno.KvKey[] {
  const secret = new Set(holding.secret?.(player).map((key) => JSON.stringify(key)));
  return holding.ownedBy(player).filter((key) => !secret.has(JSON.stringify(key)));
}

/** What KV can hold and JSON cannot. */
function plain(_name: string, value: unknown): unknown {
  if (value instanceof Uint8Array) return { base64: Buffer.from(value).toString("base64") };
  if (value instanceof Deno.KvU64 || typeof value === "bigint") return String(value);
  const isList = ArrayBuffer.isView(value) || value instanceof Set || value instanceof Map;
  return isList ? [...value as Iterable<unknown>] : value;
}

/** All that is stored about a player as JSON, a piece at a time, since pictures make it large. */
export async function* exportOf(services: Basics, player: string): AsyncGenerator<string> {
  const { kv, clock } = services;
  const devices = (await devicesOf(services, player))
    .map(({ label, signedInAt, seenAt }) => ({ label, signedInAt, seenAt }));
  const account = { ...await waysIn(kv, player), devices };
  yield `{"format":1,"exportedAt":${clock.now()},\n"account":${JSON.stringify(account)}`;
  for (const [name, holding] of Object.entries(HOLDINGS)) {
    const reached = await holding.reachedFrom?.(kv, player) ?? [];
    let count = 0;
    for (const place of [...openKeys(holding, player), ...reached]) {
      for await (const { key, value } of entriesAt(kv, place)) {
        const opening = count++ === 0 ? `,\n${JSON.stringify(name)}:[` : ",";
        yield `${opening}\n${JSON.stringify({ key, value }, plain)}`;
      }
    }
    if (count > 0) yield "\n]";
  }
  yield "}\n";
}

/** Whether a guest has anything that an account would keep. */
export async function hasProgress(kv: Deno.Kv, player: string): Promise<boolean> {
  const places = Object.values(HOLDINGS).flatMap((holding) => openKeys(holding, player));
  if ((await getAll(kv, places)).some(({ versionstamp }) => versionstamp !== null)) return true;
  const firsts = places.map((prefix) => kv.list({ prefix }, { limit: 1 }).next());
  return (await Promise.all(firsts)).some(({ done }) => !done);
}

// Checks that hold for any store, whoever played on it.
import type { Entry } from "@/lib/ledger/ledger.ts";
import { keys, type StoredBalance } from "@/lib/ledger/store.ts";
import { rebuildRankings } from "@/lib/ranking/member.ts";
import { keys as rankingKeys, type Member } from "@/lib/ranking/store.ts";
import { CUPS_TABLE } from "@/lib/ranking/tables.ts";

export interface Books {
  balances: number;
  rankingRows: number;
  problems: string[];
}

/** The ranking table that holds the whole of an account. */
const TABLE_OF: Record<string, string> = { competition: "all", cups: CUPS_TABLE };

function everyEntry<T>(kv: Deno.Kv, prefix: Deno.KvKey): Promise<Deno.KvEntry<T>[]> {
  return Array.fromAsync(kv.list<T>({ prefix }, { batchSize: 500 }));
}

async function ledgerProblems(kv: Deno.Kv): Promise<{ balances: number; problems: string[] }> {
  const nameOf = ({ key }: Deno.KvEntry<unknown>): string => key.slice(1, 3).join(" ");
  const ledgers = Map.groupBy(await everyEntry<Entry>(kv, keys.ledgers()), nameOf);
  const balances = Map.groupBy(await everyEntry<StoredBalance>(kv, keys.balances()), nameOf);
  const problems: string[] = [];
  for (const name of new Set([...ledgers.keys(), ...balances.keys()])) {
    const [player = "", account = ""] = name.split(" ");
    const entries = (ledgers.get(name) ?? []).map(({ value }) => value);
    const stored = balances.get(name)?.[0]?.value;
    const sum = entries.reduce((sum, { amount }) => sum + amount, 0);
    if (stored?.amount !== sum || stored.entries !== entries.length) {
      problems.push(`${name}: the balance is ${stored?.amount}, and the ledger adds up to ${sum}`);
    }
    if (new Set(entries.map(({ event }) => event)).size < entries.length) {
      problems.push(`${name}: an event is posted twice`);
    }
    const table = TABLE_OF[account];
    if (!table) continue;
    const score = (await kv.get<Member>(rankingKeys.member(player))).value?.standings[table]?.score;
    if (score !== sum) problems.push(`${name}: ranked with ${score}, and the ledger has ${sum}`);
  }
  return { balances: balances.size, problems };
}

/** The rows, and the counts that are not zero, as text. */
async function rankingIndex(kv: Deno.Kv): Promise<Set<string>> {
  const entries = await Promise.all(rankingKeys.indexes().map((key) => everyEntry(kv, key)));
  const lines = entries.flat().map(({ key, value }) => `${key.join(" ")} = ${value}`);
  return new Set(lines.filter((line) => !line.endsWith(" = 0")));
}

/** Compares balances with their ledgers, and rankings with their members. It changes nothing. */
export async function checkBooks(kv: Deno.Kv): Promise<Books> {
  const { balances, problems } = await ledgerProblems(kv);
  using rebuilt = await Deno.openKv(":memory:");
  for (const { key, value } of await everyEntry(kv, rankingKeys.members())) {
    await rebuilt.set(key, value);
  }
  await rebuildRankings(rebuilt);
  const [found, wanted] = [await rankingIndex(kv), await rankingIndex(rebuilt)];
  for (const line of found.difference(wanted)) problems.push(`no member explains ${line}`);
  for (const line of wanted.difference(found)) problems.push(`the rankings lack ${line}`);
  const rankingRows = [...found].filter((line) => line.endsWith(" = true")).length;
  return { balances, rankingRows, problems };
}

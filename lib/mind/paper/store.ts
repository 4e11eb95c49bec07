/** A reader's first start of an issue on its day. */
export interface Run {
  startedAt: number;
  wrongGuesses: number;
  isRanked: boolean;
  /** `null` until it is solved. */
  seconds: number | null;
}

export const keys = {
  runs: (player: string): Deno.KvKey => ["paper_run", player],
  run: (player: string, issue: number): Deno.KvKey => ["paper_run", player, issue],
  previews: (player: string): Deno.KvKey => ["paper_preview", player],
  /** Set when a member of staff tries an issue that they could still be ranked in. */
  preview: (player: string, issue: number): Deno.KvKey => ["paper_preview", player, issue],
  ranking: (issue: number): Deno.KvKey => ["paper_ranking", issue],
  /** Sorts by time, then by who started first. Its value is the player. */
  ranked: (player: string, issue: number, { seconds, startedAt }: Run): Deno.KvKey => [
    ...keys.ranking(issue),
    seconds ?? 0,
    startedAt,
    player,
  ],
};

export function ownedBy(player: string): Deno.KvKey[] {
  return [keys.runs(player), keys.previews(player)];
}

export async function rankedKeys(kv: Deno.Kv, player: string): Promise<Deno.KvKey[]> {
  const runs = await Array.fromAsync(kv.list<Run>({ prefix: keys.runs(player) }));
  return runs.filter(({ value }) => value.isRanked && value.seconds !== null)
    .map(({ key, value }) => keys.ranked(player, Number(key.at(-1)), value));
}

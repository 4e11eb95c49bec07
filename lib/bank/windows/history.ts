import { DAY, SECOND } from "@/lib/platform/clock.ts";
import { CONFLICT, retrying } from "@/lib/platform/kv.ts";
import { at, range, runs } from "@/lib/platform/list.ts";
import { keys } from "@/lib/bank/store.ts";

/** A player is not shown a fact again for this long. */
export const SEEN_MS = 30 * DAY;

const KEYS_PER_READ = 10;
/** As many as one read takes. Stored histories depend on it. */
const SHARDS = KEYS_PER_READ;
/** At eight bytes a fact, this fills a KV value. */
const MOST_PER_SHARD = 8000;

/** Pairs of a fact's hash and the second at which it was shown, sorted by hash. */
type Shard = Uint32Array;

const EMPTY: Shard = new Uint32Array();

/** The index of the first pair whose hash is not below `hash`. */
function placeOf(shard: Shard, hash: number): number {
  let [low, high] = [0, shard.length / 2];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((shard[2 * middle] ?? 0) < hash) low = middle + 1;
    else high = middle;
  }
  return 2 * low;
}

/** A copy with one fact added, and without those whose 30 days are over. */
function withShown(shard: Shard, hash: number, now: number): Shard {
  const kept = new Uint32Array(shard.length + 2);
  const expired = (now - SEEN_MS) / SECOND;
  let length = 0;
  for (let index = 0; index < shard.length; index += 2) {
    const [other, second] = [shard[index] ?? 0, shard[index + 1] ?? 0];
    if (other === hash || second <= expired) continue;
    kept[length++] = other;
    kept[length++] = second;
  }
  if (length >= 2 * MOST_PER_SHARD) return kept.slice(0, length);
  const place = placeOf(kept.subarray(0, length), hash);
  kept.copyWithin(place + 2, place, length);
  // Rounded up, so that the window is never short.
  kept.set([hash, Math.ceil(now / SECOND)], place);
  return kept.slice(0, length + 2);
}

/** When the oldest fact of a full shard makes room; 0 if there is room already. */
function roomAt(shard: Shard): number {
  if (shard.length < 2 * MOST_PER_SHARD) return 0;
  return Math.min(...shard.filter((_, index) => index % 2 === 1)) * SECOND + SEEN_MS;
}

function storeShown(
  commit: Deno.AtomicOperation,
  entry: Deno.KvEntryMaybe<Shard>,
  hashes: number[],
  now: number,
): void {
  const shard = hashes.reduce((old, hash) => withShown(old, hash, now), entry.value ?? EMPTY);
  commit.check(entry).set(entry.key, shard, { expireIn: SEEN_MS + DAY });
}

/** Records one fact for several players, ten to a read and a commit. */
export async function recordForAll(
  kv: Deno.Kv,
  players: string[],
  hash: number,
  now: number,
): Promise<void> {
  const wanted = players.map((player) => [...keys.shown(player), hash % SHARDS]);
  await Promise.all(
    runs(wanted, KEYS_PER_READ).map((run) =>
      retrying(async () => {
        const commit = kv.atomic();
        for (const entry of await kv.getMany<Shard[]>(run)) storeShown(commit, entry, [hash], now);
        return (await commit.commit()).ok || CONFLICT;
      })
    ),
  );
}

/** What a player was shown in the last 30 days. One read loads it, however long it is. */
export class History {
  #shards: Shard[];
  #roomAt: number[];

  private constructor(private entries: Deno.KvEntryMaybe<Shard>[]) {
    this.#shards = entries.map(({ value }) => value ?? EMPTY);
    this.#roomAt = this.#shards.map(roomAt);
  }

  static async load(kv: Deno.Kv, player: string): Promise<History> {
    const wanted = range(SHARDS).map((shard) => [...keys.shown(player), shard]);
    return new History(await kv.getMany<Shard[]>(wanted));
  }

  /** When a fact was last shown; 0 if it is not remembered. */
  shownAt(hash: number): number {
    const shard = this.#shards[hash % SHARDS] ?? EMPTY;
    const place = placeOf(shard, hash);
    return shard[place] === hash ? (shard[place + 1] ?? 0) * SECOND : 0;
  }

  /** When a fact may be shown again. One that there is no room to remember waits too. */
  returnsAt(hash: number): number {
    const shownAt = this.shownAt(hash);
    return shownAt > 0 ? shownAt + SEEN_MS : this.#roomAt[hash % SHARDS] ?? 0;
  }

  /** Adds facts to a commit, which fails if another device was shown one of them meanwhile. */
  record(commit: Deno.AtomicOperation, hashes: number[], now: number): void {
    for (const [index, added] of Map.groupBy(hashes, (hash) => hash % SHARDS)) {
      storeShown(commit, at(this.entries, index), added, now);
    }
  }
}

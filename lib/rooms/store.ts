import type { GameState } from "@/lib/games/game.ts";
import { fromChunks, toChunks } from "@/lib/platform/kv.ts";
import type { Room } from "./room.ts";

/**
 * A room is JSON in five parts, each cut into chunks. Only `main` changes with every move; the
 * `done` part holds `doneEarlier`.
 */
const PARTS = ["main", "seats", "players", "deck", "done"] as const;
type Part = typeof PARTS[number];

export const keys = {
  rooms: (): Deno.KvKey => ["room"],
  room: (code: string): Deno.KvKey => ["room", code],
  chunk: (code: string, part: Part, index: number): Deno.KvKey => ["room", code, part, index],
  /** Written by every commit, so its versionstamp is the room's. */
  head: (code: string): Deno.KvKey => keys.chunk(code, "main", 0),
  /** One entry for each process that serves the room. */
  presence: (code: string): Deno.KvKey => ["room_presence", code],
};

export interface StoredRoom {
  room: Room;
  versionstamp: string;
  chunkCounts: Record<Part, number>;
}

/** One room's share of a commit. */
export interface RoomWrite {
  check: Deno.AtomicCheck;
  /** `null` deletes. */
  chunks: { key: Deno.KvKey; bytes: Uint8Array | null }[];
  expireIn: number;
  chunkCounts: Record<Part, number>;
}

const NO_CHUNKS: Record<Part, number> = { main: 0, seats: 0, players: 0, deck: 0, done: 0 };
const encoder = new TextEncoder();
const decoder = new TextDecoder();

function partsOf(room: Room): Record<Part, unknown> {
  const { seats, play, doneEarlier: done, ...rest } = room;
  const { players, deck, ...state }: Partial<GameState> = play?.state ?? {};
  return { main: { ...rest, play: play && { ...play, state } }, seats, players, deck, done };
}

/** Plans the step from what is stored (`null` for a new room) to `room`. */
export function planWrite(stored: StoredRoom | null, room: Room, now: number): RoomWrite {
  // A key's expiry is fixed when it is written, so a longer life means writing every part.
  const before = stored?.room.expiresAt === room.expiresAt ? partsOf(stored.room) : null;
  const after = partsOf(room);
  const chunkCounts = { ...stored?.chunkCounts ?? NO_CHUNKS };
  const chunks: RoomWrite["chunks"] = [];
  for (const part of PARTS.filter((part) => !before || before[part] !== after[part])) {
    const pieces = after[part] === undefined
      ? []
      : toChunks(encoder.encode(JSON.stringify(after[part])));
    for (let index = 0; index < Math.max(pieces.length, chunkCounts[part]); index++) {
      chunks.push({ key: keys.chunk(room.code, part, index), bytes: pieces[index] ?? null });
    }
    chunkCounts[part] = pieces.length;
  }
  const check = { key: keys.head(room.code), versionstamp: stored?.versionstamp ?? null };
  return { check, chunks, expireIn: room.expiresAt - now, chunkCounts };
}

/** Reads a room in one batch, which KV keeps consistent. `null` if there is none, or it expired. */
export async function loadRoom(kv: Deno.Kv, code: string, now: number): Promise<StoredRoom | null> {
  const list = kv.list<Uint8Array>({ prefix: keys.room(code) }, { batchSize: 100 });
  const entries = await Array.fromAsync(list);
  const of = (part: Part): typeof entries => entries.filter(({ key }) => key[2] === part);
  const [main, seats, players, deck, doneEarlier] = PARTS.map((part) =>
    of(part).length === 0
      ? undefined
      : JSON.parse(decoder.decode(fromChunks(of(part).map(({ value }) => value))))
  );
  const head = of("main")[0];
  if (!head || main.expiresAt <= now) return null;
  const play = main.play && { ...main.play, state: { ...main.play.state, players, deck } };
  const chunkCounts = { ...NO_CHUNKS };
  for (const part of PARTS) chunkCounts[part] = of(part).length;
  return {
    room: { ...main, seats, play, ...doneEarlier && { doneEarlier } },
    versionstamp: head.versionstamp,
    chunkCounts,
  };
}

export async function isCurrent(kv: Deno.Kv, { room, versionstamp }: StoredRoom): Promise<boolean> {
  return (await kv.get(keys.head(room.code))).versionstamp === versionstamp;
}

/** The codes of the rooms that name a player. It reads every room, so it is only for rare needs. */
export async function roomsNaming(kv: Deno.Kv, playerId: string): Promise<Set<string>> {
  const codes = new Set<string>();
  let tail = "";
  for await (const { key, value } of kv.list<Uint8Array>({ prefix: keys.rooms() })) {
    if (key[2] !== "main" && key[2] !== "seats") continue;
    // An id can be cut in two by the end of a chunk.
    const text = tail + decoder.decode(value);
    if (text.includes(playerId)) codes.add(String(key[1]));
    tail = text.slice(-playerId.length);
  }
  return codes;
}

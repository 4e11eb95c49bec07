import { setTimeout as pause } from "node:timers/promises";
import { OPTION_COUNT } from "@/lib/games/quiz/numbers.ts";
import { MINUTE } from "@/lib/platform/clock.ts";
import { at, range, runs } from "@/lib/platform/list.ts";
import { startChild, startLamma } from "./child.ts";
import { Phone, PLAIN, SOCKET_IO, takeSeat } from "./rooms_phone.ts";
import { median } from "./figures.ts";

export const TARGET_RATIO = 1.25;
const SHAPES = [{ rooms: 1, players: 200 }, { rooms: 1, players: 1000 }, {
  rooms: 250,
  players: 8,
}];
const WARM_UPS = 3;
const RUNS = 15;
/** Stands for reading the question, and lets one server go quiet before the other is timed. */
const READING_MS = 400;
const JOINS_AT_ONCE = 50;
const LONGEST_MS = 5 * MINUTE;

type Shape = typeof SHAPES[number];
/** Phones by room, each room's host first. */
type Hall = Phone[][];

export interface RoomFigures extends Shape {
  lammaMs: number;
  socketIoMs: number;
  ratio: number;
  /** The mean size of a reveal, which shows that the payloads match. */
  lammaBytes: number;
  socketIoBytes: number;
}

/** Maps a few at a time, so that no listen queue overflows. */
async function inBatches<T, Made>(items: T[], make: (item: T) => Promise<Made>): Promise<Made[]> {
  const batches = runs(items, JOINS_AT_ONCE);
  return (await Array.fromAsync(batches, (batch) => Promise.all(batch.map(make)))).flat();
}

async function fill(
  { rooms, players }: Shape,
  connect: (room: number, player: number) => Promise<Phone>,
): Promise<Hall> {
  const phones = await inBatches(range(rooms * players), async (n) => {
    const phone = await connect(Math.floor(n / players), n % players);
    await phone.sees("lobby");
    return phone;
  });
  return runs(phones, players);
}

async function fillLamma(origin: string, shape: Shape): Promise<Hall> {
  const api = `${origin}/api/rooms`;
  const wanted = { game: "quiz", name: "Player 0", settings: { questions: 20 } };
  const hosts = await inBatches(range(shape.rooms), () => takeSeat(api, wanted));
  return fill(shape, async (room, player) => {
    const host = at(hosts, room);
    const { token } = player === 0
      ? host
      : await takeSeat(`${api}/${host.code}/seats`, { name: `Player ${player}` });
    return new Phone(`${api.replace("http", "ws")}/${host.code}/live?token=${token}`, PLAIN);
  });
}

function fillBaseline(origin: string, shape: Shape): Promise<Hall> {
  const url = `${origin.replace("http", "ws")}/socket.io/?EIO=4&transport=websocket`;
  return fill(
    shape,
    (room, player) =>
      Promise.resolve(new Phone(`${url}&room=${room}&name=Player+${player}`, SOCKET_IO)),
  );
}

/** From "all answer at once" to "all see the reveal". Throws unless every answer was counted. */
async function timeBurst(hall: Hall, round: number): Promise<{ ms: number; bytes: number }> {
  const phones = hall.flat();
  await Promise.all(phones.map((phone) => phone.sees("question", round)));
  await pause(READING_MS);
  const acksBefore = phones.map(({ acks }) => acks);
  const revealed = Promise.all(phones.map((phone) => phone.sees("reveal", round)));

  const started = performance.now();
  phones.forEach((phone, n) =>
    phone.send({ id: `answer ${round}`, type: "answer", round, option: n % OPTION_COUNT })
  );
  await revealed;
  const ms = performance.now() - started;

  await Promise.all(phones.map((phone, n) => phone.until(() => phone.acks > at(acksBefore, n))));
  for (const room of hall) {
    const counted = at(room, 0).view?.spread?.reduce((sum, count) => sum + count);
    if (counted !== room.length) throw new Error(`${counted} of ${room.length} answers counted`);
  }
  const bytes = new Blob(phones.map(({ frame }) => frame)).size / phones.length;
  return { ms, bytes };
}

async function play(shape: Shape, ours: Hall, theirs: Hall): Promise<RoomFigures> {
  const played = await Array.fromAsync(range(WARM_UPS + RUNS), async (before) => {
    const next = before === 0 ? { type: "start" } : { type: "skip", phase: "reveal" };
    // On a slow machine a reveal may have moved on by itself.
    const hosts = ours.map((room) => at(room, 0)).filter(({ view }) => view?.phase !== "question");
    await Promise.all(hosts.map((host) => host.act({ id: `next ${before}`, ...next })));
    const lamma = await timeBurst(ours, before + 1);
    theirs.forEach((room, n) => at(room, 0).send({ type: "ask", model: at(at(ours, n), 1).view }));
    return { lamma, socketIo: await timeBurst(theirs, before + 1) };
  });
  const medianOf = (side: "lamma" | "socketIo", figure: "ms" | "bytes"): number =>
    median(played.slice(WARM_UPS).map((run) => run[side][figure]));
  const [lammaMs, socketIoMs] = [medianOf("lamma", "ms"), medianOf("socketIo", "ms")];
  return {
    ...shape,
    lammaMs: Number(lammaMs.toFixed(1)),
    socketIoMs: Number(socketIoMs.toFixed(1)),
    ratio: Number((lammaMs / socketIoMs).toFixed(2)),
    lammaBytes: Math.round(medianOf("lamma", "bytes")),
    socketIoBytes: Math.round(medianOf("socketIo", "bytes")),
  };
}

async function benchShape(shape: Shape): Promise<RoomFigures> {
  const folder = Deno.makeTempDirSync({ prefix: "lamma-bench-" });
  try {
    await using lamma = await startLamma(folder);
    await using baseline = await startChild("tools/bench/rooms_baseline.ts", {});
    // Killing the servers closes every socket, which fails whatever is still waiting.
    const giveUp = setTimeout(() => Promise.all([lamma.kill(), baseline.kill()]), LONGEST_MS);
    try {
      const ours = await fillLamma(lamma.origin, shape);
      return await play(shape, ours, await fillBaseline(baseline.origin, shape));
    } finally {
      clearTimeout(giveUp);
    }
  } finally {
    Deno.removeSync(folder, { recursive: true });
  }
}

/** Plays the real quiz beside the socket.io room, in turns, on fresh servers for each shape. */
export function benchRooms(): Promise<RoomFigures[]> {
  return Array.fromAsync(SHAPES, benchShape);
}

if (import.meta.main) console.table(await benchRooms());

// Fills a server with rooms of connected phones.
import { z } from "zod";
import type { QuizAction } from "@/lib/games/quiz/input.ts";
import { OPTION_COUNT } from "@/lib/games/quiz/numbers.ts";
import { at, range, runs, sum } from "@/lib/platform/list.ts";
import { COLYSEUS, LAMMA, SOCKET_IO } from "./framing.ts";
import { Phone } from "./phone.ts";

const JOINS_AT_ONCE = 50;

export interface Shape {
  rooms: number;
  players: number;
}

/** Phones by room, each room's host first. */
export type Hall = Phone[][];

/** Maps a few at a time, so that no listen queue overflows. */
async function inBatches<T, Made>(items: T[], make: (item: T) => Promise<Made>): Promise<Made[]> {
  const batches = runs(items, JOINS_AT_ONCE);
  return (await Array.fromAsync(batches, (batch) => Promise.all(batch.map(make)))).flat();
}

async function post<Reply>(url: string, body: object, reply: z.ZodType<Reply>): Promise<Reply> {
  const headers = { "content-type": "application/json" };
  const response = await fetch(url, { method: "POST", body: JSON.stringify(body), headers });
  if (!response.ok) throw new Error(`${url} answered ${response.status}: ${await response.text()}`);
  return reply.parse(await response.json());
}

async function fill(
  { rooms, players }: Shape,
  connect: (room: number, player: number) => Phone | Promise<Phone>,
): Promise<Hall> {
  const phones = await inBatches(range(rooms * players), async (n) => {
    const phone = await connect(Math.floor(n / players), n % players);
    await phone.sees("lobby");
    return phone;
  });
  return runs(phones, players);
}

const seatSchema = z.object({ code: z.string().default(""), token: z.string() });

export async function fillLamma(
  origin: string,
  shape: Shape,
  questions: number | "endless",
  onSeat?: (token: string) => void,
): Promise<Hall> {
  const api = `${origin}/api/rooms`;
  const wanted = { game: "quiz", name: "Player 0", settings: { questions } };
  const hosts = await inBatches(range(shape.rooms), () => post(api, wanted, seatSchema));
  return fill(shape, async (room, player) => {
    const host = at(hosts, room);
    const { token } = player === 0
      ? host
      : await post(`${api}/${host.code}/seats`, { name: `Player ${player}` }, seatSchema);
    onSeat?.(token);
    return new Phone(`${api.replace("http", "ws")}/${host.code}/live?token=${token}`, LAMMA);
  });
}

export function fillSocketIo(origin: string, shape: Shape): Promise<Hall> {
  const url = `${origin.replace("http", "ws")}/socket.io/?EIO=4&transport=websocket`;
  return fill(shape, (room, n) => new Phone(`${url}&room=${room}&name=Player+${n}`, SOCKET_IO));
}

const bookingSchema = z.object({
  processId: z.string(),
  roomId: z.string(),
  sessionId: z.string(),
});

export async function fillColyseus(origin: string, shape: Shape): Promise<Hall> {
  const book = (how: string, player: number): Promise<z.infer<typeof bookingSchema>> =>
    post(`${origin}/matchmake/${how}`, { name: `Player ${player}` }, bookingSchema);
  const enter = ({ processId, roomId, sessionId }: z.infer<typeof bookingSchema>): Phone =>
    new Phone(
      `${origin.replace("http", "ws")}/${processId}/${roomId}?sessionId=${sessionId}`,
      COLYSEUS,
    );
  // A booking lapses within seconds, so each host enters at once.
  const hosts = await inBatches(range(shape.rooms), async () => {
    const booking = await book("create/quiz", 0);
    return { roomId: booking.roomId, phone: enter(booking) };
  });
  return fill(shape, async (room, player) => {
    const { roomId, phone } = at(hosts, room);
    return player === 0 ? phone : enter(await book(`joinById/${roomId}`, player));
  });
}

/** Has Lamma's hosts open a question, and resolves once all see it. */
export async function openQuestion(hall: Hall, round: number): Promise<void> {
  const next = round === 1 ? { type: "start" } : { type: "skip", phase: "reveal" };
  // A reveal moves on by itself after a while, and a skip that comes later would be refused.
  await Promise.all(hall.map(async (room) => {
    const host = at(room, 0);
    if (host.view?.phase === "question") return;
    await host.act({ id: `open ${round}`, ...next }).catch((error) => {
      if (host.view?.phase !== "question") throw error;
    });
  }));
  await Promise.all(hall.flat().map((phone) => phone.sees("question", round)));
}

export function answerOf(round: number, player: number): QuizAction & { id: string } {
  return { id: `answer ${round}`, type: "answer", round, option: player % OPTION_COUNT };
}

/** Throws unless each room's reveal counts every one of its players. */
export function checkReveal(hall: Hall): void {
  for (const room of hall) {
    const counted = sum(at(room, 0).view?.spread ?? []);
    if (counted !== room.length) throw new Error(`${counted} of ${room.length} answers counted`);
  }
}

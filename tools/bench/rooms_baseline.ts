// What Lamma is measured against: a minimal quiz room on socket.io that keeps all in memory. It
// acknowledges each answer, scores it, and sends each player their own view of the reveal.
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { Server, type Socket } from "socket.io";
import { answerPoints, OPTION_COUNT } from "@/lib/games/quiz/numbers.ts";
import type { QuizView } from "@/lib/games/quiz/view.ts";
import type { RoomView } from "@/lib/rooms/view.ts";

const ROWS_SHOWN = 5;

interface Player {
  socket: Socket;
  player: number;
  name: string;
  score: number;
  choice?: number;
  gained?: number;
}

interface Room {
  players: Player[];
  /** A reveal that Lamma sent, whose words and fields this room sends too. */
  model?: RoomView<QuizView>;
  askedAt: number;
  answered: number;
  fastest?: { name: string; elapsedMs: number };
}

function reveal({ players, model, fastest }: Room): void {
  const spread = Array<number>(OPTION_COUNT).fill(0);
  for (const { choice = 0 } of players) spread[choice] = (spread[choice] ?? 0) + 1;
  const ranked = players.toSorted((a, b) => b.score - a.score);
  const top = ranked.slice(0, ROWS_SHOWN)
    .map(({ player, name, score, gained }, at) => ({ player, name, score, rank: at + 1, gained }));
  ranked.forEach(({ socket, player, name, score, choice, gained }, at) => {
    const you = { name, score, seat: player, isHost: player === 0 };
    const me = { player, score, choice, rank: at + 1, gained };
    socket.emit("view", { ...model, spread, fastest, top, you, me });
  });
}

const rooms = new Map<string, Room>();
const server = createServer();
const io = new Server(server, { transports: ["websocket"], serveClient: false });

io.on("connection", (socket) => {
  const [code, name] = [String(socket.handshake.query.room), String(socket.handshake.query.name)];
  const room = rooms.get(code) ?? { players: [], askedAt: 0, answered: 0 };
  const me: Player = { socket, player: room.players.length, name, score: 0 };
  rooms.set(code, room);
  room.players.push(me);
  socket.join(code);
  socket.emit("view", { phase: "lobby" });

  socket.on("ask", ({ model }: { model: RoomView<QuizView> }) => {
    Object.assign(room, { model, askedAt: Date.now(), answered: 0, fastest: undefined });
    for (const player of room.players) player.choice = undefined;
    io.to(code).emit("view", { phase: "question", round: model.round, question: model.question });
  });

  socket.on("answer", (answer: { id: string; round: number; option: number }, acknowledge) => {
    if (answer.round !== room.model?.round || me.choice !== undefined) {
      return acknowledge({ ack: answer.id, error: "too_late" });
    }
    const elapsedMs = Date.now() - room.askedAt;
    me.choice = answer.option;
    me.gained = answer.option === room.model.correct ? answerPoints(elapsedMs) : 0;
    me.score += me.gained;
    if (me.gained > 0) room.fastest ??= { name, elapsedMs };
    acknowledge({ ack: answer.id });
    if (++room.answered === room.players.length) reveal(room);
  });
});

server.listen(0, "127.0.0.1", () => {
  console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
});

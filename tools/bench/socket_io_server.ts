// The plain quiz room on socket.io.
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { Server } from "socket.io";
import { PlainQuiz } from "./plain_quiz.ts";

const rooms = new Map<string, PlainQuiz>();
const server = createServer();
const io = new Server(server, { transports: ["websocket"], serveClient: false });

io.on("connection", (socket) => {
  const [code, name] = [String(socket.handshake.query.room), String(socket.handshake.query.name)];
  const quiz = rooms.get(code) ?? new PlainQuiz((view) => io.to(code).emit("view", view));
  rooms.set(code, quiz);
  socket.join(code);
  const me = quiz.join(name, (view) => socket.emit("view", view));
  socket.on("ask", ({ model }) => quiz.ask(model));
  socket.on("answer", (answer, acknowledge) => quiz.answer(me, answer, acknowledge));
});

server.listen(0, "127.0.0.1", () => {
  console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
});

// The plain quiz room on Colyseus. Its own `deno.json` keeps Colyseus out of the app's install.
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { type Client, Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { PlainQuiz } from "@/tools/bench/plain_quiz.ts";

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
const encode = (message: object): Uint8Array => encoder.encode(JSON.stringify(message));

class QuizRoom extends Room {
  #quiz = new PlainQuiz((view) => this.broadcastBytes("m", encode(view), {}));

  override onCreate(): void {
    // There is no synchronised state, so nothing needs the tick that sends its patches.
    this.patchRate = null;
    this.onMessageBytes("m", (client: Client, bytes: Uint8Array) => {
      const message = JSON.parse(decoder.decode(bytes));
      if (message.type === "ask") this.#quiz.ask(message.model);
      else this.#quiz.answer(client.userData, message, (ack) => client.sendBytes("m", encode(ack)));
    });
  }

  override onJoin(client: Client, { name }: { name: string }): void {
    client.userData = this.#quiz.join(name, (view) => client.sendBytes("m", encode(view)));
  }
}

const http = createServer();
// Its default drops a client that is silent for nine seconds, which a busy machine can cause.
const transport = new WebSocketTransport({
  server: http,
  pingInterval: 25_000,
  maxPayload: 65_536,
});
const server = new Server({ transport, greet: false });
server.define("quiz", QuizRoom);
await server.listen(0, "127.0.0.1");
console.log(`http://127.0.0.1:${(http.address() as AddressInfo).port}`);

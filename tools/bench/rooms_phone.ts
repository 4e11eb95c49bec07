import { z } from "zod";
import type { QuizView } from "@/lib/games/quiz/view.ts";
import type { Ack } from "@/lib/rooms/protocol.ts";
import type { RoomView } from "@/lib/rooms/view.ts";

export type View = RoomView<QuizView>;

/** How one server wraps the same JSON. */
export interface Framing {
  wrap(message: { type: string }): string;
  /** The view or the acknowledgement in a frame. `reply` answers the protocol's own frames. */
  unwrap(frame: string, reply: (frame: string) => void): View | Ack | null;
}

export const PLAIN: Framing = { wrap: JSON.stringify, unwrap: (frame) => JSON.parse(frame) };

/** Engine.IO 4: 0 opens, 2 is a ping, 42 an event and 43 an acknowledgement. */
export const SOCKET_IO: Framing = {
  wrap: (message) => `421${JSON.stringify([message.type, message])}`,
  unwrap(frame, reply) {
    if (frame.startsWith("42")) return JSON.parse(frame.slice(2))[1];
    if (frame.startsWith("43")) return JSON.parse(frame.slice(3))[0];
    if (frame.startsWith("0")) reply("40");
    if (frame === "2") reply("3");
    return null;
  },
};

/** The one client that both servers are played with: a raw WebSocket that parses every frame. */
export class Phone {
  view: View | null = null;
  /** The latest view as it came. */
  frame = "";
  acks = 0;
  #socket: WebSocket;
  #failure: Error | null = null;
  #check: () => void = () => {};

  constructor(url: string, private framing: Framing) {
    const socket = this.#socket = new WebSocket(url);
    socket.onmessage = ({ data }) => {
      const message = framing.unwrap(data, (frame) => socket.send(frame));
      if (message && "ack" in message) {
        this.acks++;
        if (message.error) this.#failure = new Error(`an action was refused: ${message.error}`);
      } else if (message) [this.view, this.frame] = [message, data];
      this.#check();
    };
    socket.onerror = (event) => this.#failure ??= new Error((event as ErrorEvent).message);
    socket.onclose = ({ code }) => {
      this.#failure ??= new Error(`a socket was closed with code ${code}`);
      this.#check();
    };
  }

  send<Message extends { type: string }>(message: Message): void {
    this.#socket.send(this.framing.wrap(message));
  }

  /** Sends, and resolves once that is acknowledged. */
  act<Message extends { type: string }>(message: Message): Promise<void> {
    const before = this.acks;
    this.send(message);
    return this.until(() => this.acks > before);
  }

  /** Resolves once `holds` does. Rejects if the socket closes or an action is refused. */
  until(holds: () => boolean): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#check = () => this.#failure ? reject(this.#failure) : holds() && resolve();
      this.#check();
    });
  }

  sees(phase: string, round?: number): Promise<void> {
    return this.until(() => this.view?.phase === phase && this.view.round === round);
  }
}

const seatSchema = z.object({ code: z.string().default(""), token: z.string() });

/** Opens a room or takes a seat, by Lamma's room API. */
export async function takeSeat(url: string, body: object): Promise<z.infer<typeof seatSchema>> {
  const response = await fetch(url, { method: "POST", body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${url} answered ${response.status}: ${await response.text()}`);
  return seatSchema.parse(await response.json());
}

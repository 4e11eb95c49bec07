import type { QuizView } from "@/lib/games/quiz/view.ts";
import type { Ack } from "@/lib/rooms/protocol.ts";
import type { RoomView } from "@/lib/rooms/view.ts";
import type { Framing } from "./framing.ts";

/** The one client that every server is played with: a raw WebSocket that parses every frame. */
export class Phone<View extends { round?: number } = QuizView> {
  view: RoomView<View> | null = null;
  /** The latest view as it came. */
  frame: string | ArrayBuffer = "";
  acks = 0;
  #refusal: string | undefined;
  #failure: Error | null = null;
  #socket: WebSocket;
  #check: () => void = () => {};

  constructor(url: string, private framing: Framing, headers?: Record<string, string>) {
    // Only Deno's own WebSocket takes headers, and the DOM's type does not know it.
    const socket = this.#socket = new WebSocket(url, headers && { headers } as never);
    socket.binaryType = "arraybuffer";
    socket.onmessage = ({ data }) => {
      const message = framing.unwrap(data, (frame) => socket.send(frame));
      if (message && "ack" in message) {
        this.acks++;
        this.#refusal = (message as Ack).error;
      } else if (message && "phase" in message) {
        [this.view, this.frame] = [message as RoomView<View>, data];
      }
      this.#check();
    };
    socket.onerror = (event) => this.#fail(`broke a socket: ${(event as ErrorEvent).message}`);
    socket.onclose = ({ code, reason }) => this.#fail(`closed a socket: ${code} ${reason}`);
  }

  send<Message extends { type: string }>(message: Message): void {
    this.#socket.send(this.framing.wrap(message));
  }

  /** Sends, and gives the code of the refusal if that is the answer. */
  async attempt<Message extends { type: string }>(message: Message): Promise<string | undefined> {
    const before = this.acks;
    this.send(message);
    await this.until(() => this.acks > before);
    return this.#refusal;
  }

  /** Sends, and throws unless that is accepted. */
  async act<Message extends { type: string }>(message: Message): Promise<void> {
    const refusal = await this.attempt(message);
    if (refusal) throw new Error(`${this.framing.server} refused "${message.type}": ${refusal}`);
  }

  /** Resolves once `holds` does. Rejects if the socket closes. */
  until(holds: () => boolean): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#check = () => this.#failure ? reject(this.#failure) : holds() && resolve();
      this.#check();
    });
  }

  /** Rejects if the game's own clock has taken it past that moment, which would never come. */
  async sees(phase: string, round?: number): Promise<void> {
    const isThere = (): boolean => this.view?.phase === phase && this.view.round === round;
    const isPast = (): boolean =>
      (this.view?.round ?? 0) > (round ?? 0) || this.view?.phase === "finished" ||
      (phase === "question" && this.view?.phase === "reveal" && this.view.round === round);
    let wasThere = false;
    await this.until(() => (wasThere ||= isThere()) || isPast());
    if (!wasThere) throw new Error(`the machine is too busy: ${phase} ${round} ran out of time`);
  }

  close(): void {
    this.#socket.close();
  }

  #fail(what: string): void {
    this.#failure ??= new Error(`${this.framing.server} ${what}`);
    this.#check();
  }
}

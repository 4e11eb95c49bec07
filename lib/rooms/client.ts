// The browser's end of a room: a WebSocket while one works, and polling whenever it does not.
import type { Explained } from "@/lib/i18n/explain.ts";
import { fetchInTime } from "@/lib/platform/fetch_in_time.ts";
import { type Ack, CLOSE, type Command, HEARTBEAT_MS, PING } from "./protocol.ts";
import type { RoomView } from "./view.ts";

const POLL_MS = 1200;
/** A socket that does not answer within this long is taken for dead. */
const PATIENCE_MS = 4000;
const RETRY_MS = { first: 500, most: 15_000 };
const REQUEST_MS = 10_000;

export interface RoomListener {
  onView(view: RoomView): void;
  /** A command was answered; `problem` says why it was refused. */
  onAnswer(id: string, problem: string | undefined): void;
  onReachable(reachable: boolean): void;
  onGone(): void;
}

type Timer = ReturnType<typeof setTimeout>;

export class RoomClient {
  #socket: WebSocket | null = null;
  /** Whether the socket has brought a view, and so can be trusted with commands. */
  #live = false;
  /** Sent but not answered. They are sent again after a drop; their ids make that safe. */
  #unanswered = new Map<string, Command>();
  #version = 0;
  #retryMs = RETRY_MS.first;
  #polling = false;
  #deadline: Timer | undefined;
  #retry: Timer | undefined;

  /** `query` says who is asking, and in what language. */
  constructor(private code: string, private query: string, private listener: RoomListener) {}

  /** Connects, and stays connected for the life of the page. */
  start(): void {
    this.#connect();
    setInterval(() => this.#poll(), POLL_MS);
    setInterval(() => this.#check(), HEARTBEAT_MS);
    // A phone that wakes or changes network holds a socket that only looks open.
    addEventListener("online", () => this.#check());
    document.addEventListener("visibilitychange", () => document.hidden || this.#check());
  }

  send(command: Command): void {
    this.#unanswered.set(command.id, command);
    if (this.#live) this.#transmit(JSON.stringify(command));
    else this.#poll();
  }

  #url(path: string): string {
    return `${location.origin}/api/rooms/${this.code}${path}?${this.query}`;
  }

  #connect(): void {
    clearTimeout(this.#retry);
    const socket = this.#socket = new WebSocket(this.#url("/live").replace(/^http/, "ws"));
    this.#expectReply();
    socket.onclose = ({ code }) => this.#drop(code !== CLOSE.replaced);
    socket.onmessage = ({ data }) => {
      this.#stopExpecting();
      const message: RoomView | Ack | object = JSON.parse(data);
      if ("ack" in message) this.#answer(String(message.ack), message.message);
      if (!("version" in message)) return;
      this.#show(message);
      if (this.#live) return;
      [this.#live, this.#retryMs] = [true, RETRY_MS.first];
      for (const command of this.#unanswered.values()) this.send(command);
    };
  }

  /** A tab that another has replaced keeps to polling, or the two would take turns for ever. */
  #drop(reconnect: boolean): void {
    this.#stopExpecting();
    if (this.#socket) Object.assign(this.#socket, { onclose: null, onmessage: null }).close();
    [this.#socket, this.#live] = [null, false];
    if (reconnect) {
      this.#retry = setTimeout(() => this.#connect(), this.#retryMs * (0.5 + Math.random()));
    }
    this.#retryMs = Math.min(RETRY_MS.most, this.#retryMs * 2);
    this.#poll();
  }

  #transmit(message: string): void {
    this.#socket?.send(message);
    this.#expectReply();
  }

  #expectReply(): void {
    this.#deadline ??= setTimeout(() => this.#drop(true), PATIENCE_MS);
  }

  #stopExpecting(): void {
    clearTimeout(this.#deadline);
    this.#deadline = undefined;
  }

  #check(): void {
    if (this.#live) this.#transmit(PING);
    else this.#poll();
  }

  #show(view: RoomView): void {
    this.listener.onReachable(true);
    // A slow poll can arrive after a newer view.
    if (view.version < this.#version) return;
    this.#version = view.version;
    this.listener.onView(view);
  }

  #answer(id: string, problem?: string): void {
    if (this.#unanswered.delete(id)) this.listener.onAnswer(id, problem);
  }

  /** Posts the waiting commands in order or, with none, fetches the view. */
  async #poll(): Promise<void> {
    if (this.#live || this.#polling) return;
    this.#polling = true;
    try {
      do await this.#request([...this.#unanswered.values()][0]); while (
        this.#unanswered.size > 0 && !this.#live
      );
    } catch {
      if (!this.#live) this.listener.onReachable(false);
    }
    this.#polling = false;
  }

  async #request(command: Command | undefined): Promise<void> {
    const init = command && { method: "POST", body: JSON.stringify(command) };
    const response = await fetchInTime(this.#url(command ? "/actions" : ""), init, REQUEST_MS);
    const reply: RoomView | Explained = await response.json();
    if (response.status >= 500) throw new Error("the server failed; try again");
    if ("version" in reply) this.#show(reply);
    else if (reply.error === "no_room" || reply.error === "banned") this.listener.onGone();
    if (command) this.#answer(command.id, "error" in reply ? reply.message : undefined);
  }
}

import assert from "node:assert/strict";
import { fingerprint, newSecret } from "@/lib/platform/secret.ts";
import type { Ack } from "@/lib/rooms/protocol.ts";
import type { RoomView } from "@/lib/rooms/view.ts";
import type { Line } from "./line.ts";

const PERCENT_BY_SOCKET = 60;

/** A seat in a room, which acts by socket or by HTTP as it pleases. */
export class Seat<View> implements Disposable {
  readonly playerId: string;
  #socket: WebSocket | null = null;

  private constructor(private line: Line, readonly code: string, private token: string) {
    this.playerId = fingerprint(token);
  }

  static async host<View>(line: Line, game: string): Promise<Seat<View>> {
    const body = JSON.stringify({ game, name: "Host" });
    const { status, text } = await line.request("/api/rooms", { method: "POST", body });
    assert.equal(status, 201, text);
    const { code, token } = JSON.parse(text);
    return new Seat(line, code, token);
  }

  /** When a reply is lost, so is the seat's token, and its name is taken. */
  static async guest<View>(line: Line, code: string, name: string): Promise<Seat<View>> {
    for (let tries = 0;; tries++) {
      const body = JSON.stringify({ name: `${name} ${tries}` });
      const { text } = await line.request(`/api/rooms/${code}/seats`, { method: "POST", body });
      const { token, error } = JSON.parse(text);
      if (token) return new Seat(line, code, token);
      assert.equal(error, "name_taken");
    }
  }

  async view(): Promise<RoomView<View>> {
    const { status, text } = await this.#request("");
    assert.equal(status, 200, `room ${this.code} lost a seat that it gave: ${text}`);
    return JSON.parse(text);
  }

  /** Sends a command until it is answered. Gives the code of its refusal, or `null`. */
  async act(action: { type: string; [field: string]: unknown }): Promise<string | null> {
    await this.line.pause("beforeMove");
    const id = newSecret(9);
    const body = JSON.stringify({ id, ...action });
    let answer = this.line.chance(PERCENT_BY_SOCKET) ? await this.#bySocket(id, body) : null;
    if (!answer || answer.error === "server_error") {
      answer = JSON.parse((await this.#request("/actions", { method: "POST", body })).text) as Ack;
    }
    if (!answer.error) this.line.trial.counts.moves++;
    return answer.error ?? null;
  }

  [Symbol.dispose](): void {
    this.#socket?.close();
    this.#socket = null;
  }

  #request(path: string, init?: RequestInit): ReturnType<Line["request"]> {
    const headers = { authorization: `Bearer ${this.token}` };
    return this.line.request(`/api/rooms/${this.code}${path}`, { ...init, headers });
  }

  /** `null` when the socket closes first. */
  #bySocket(id: string, body: string): Promise<Ack | null> {
    const { line, code, token } = this;
    const isOpen = this.#socket?.readyState === WebSocket.OPEN;
    const origin = line.trial.cluster.origin(line.random).replace("http", "ws");
    const socket = this.#socket = (isOpen && this.#socket) ||
      new WebSocket(`${origin}/api/rooms/${code}/live?token=${token}`);
    const send = (): void => {
      socket.send(body);
      if (line.repeats()) socket.send(body);
      if (line.drops()) socket.close();
    };
    return new Promise((resolve) => {
      socket.onclose = () => resolve(null);
      socket.onmessage = ({ data }) => {
        const message: Ack = JSON.parse(data);
        if (message.ack === id) resolve(message);
      };
      if (isOpen) send();
      else socket.onopen = send;
    });
  }
}

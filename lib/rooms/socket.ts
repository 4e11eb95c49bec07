import type { BanList } from "@/lib/bans/ban_list.ts";
import { explain } from "@/lib/i18n/explain.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import type { Reader } from "@/lib/i18n/translate.ts";
import { type Clock, every } from "@/lib/platform/clock.ts";
import { isRecord, parseJson } from "@/lib/platform/json.ts";
import type { Log } from "@/lib/platform/log.ts";
import { RateLimit } from "@/lib/platform/rate_limit.ts";
import {
  CLOSING_MESSAGE_LENGTH,
  MAX_BUFFERED_BYTES,
  MAX_MESSAGE_LENGTH,
  MESSAGE_RATE,
  RECHECK_MS,
} from "./limits.ts";
import { type Ack, CLOSE, PONG } from "./protocol.ts";
import type { Rooms } from "./rooms.ts";

export interface Listener {
  code: string;
  playerId: string | null;
  reader: Reader;
  /** Whether their sign-in still stands. Absent where it cannot end. */
  isStillKnown?(): Promise<boolean>;
}

/** Carries a room's views to an upgraded socket, and its actions back. */
export function serveSocket(
  { rooms, bans, log, clock }: { rooms: Rooms; bans: BanList; log: Log; clock: Clock },
  socket: WebSocket,
  { code, playerId, reader, isStillKnown }: Listener,
): void {
  const messages = new RateLimit(clock, MESSAGE_RATE);
  let leave = (): void => {};
  // A client that reads nothing never answers a close, so the room lets go of it at once.
  const close = (reason: number): void => {
    socket.close(reason);
    leave();
  };
  const send = (message: string): void => {
    if (socket.readyState !== WebSocket.OPEN) return;
    if (socket.bufferedAmount > MAX_BUFFERED_BYTES) close(CLOSE.retry);
    else socket.send(message);
  };
  const acknowledge = (id: unknown, outcome: unknown): void => {
    const ack = typeof id === "string" || typeof id === "number" ? id : null;
    const reply: Ack = outcome instanceof Refusal ? { ack, ...explain(outcome, reader) } : { ack };
    send(JSON.stringify(reply));
  };

  socket.onopen = () => {
    const disconnect = rooms.connect(code, { playerId, lang: reader.lang, send, close });
    // A store that is down signs nobody out.
    const recheck = (): unknown =>
      isStillKnown?.().then((isKnown) => isKnown || close(CLOSE.retry), () => {});
    const stop = isStillKnown && every(clock, RECHECK_MS, recheck);
    socket.onclose = leave = () => {
      leave = () => {};
      socket.onclose = null;
      stop?.();
      disconnect();
    };
  };
  socket.onmessage = async ({ data }) => {
    if (socket.readyState !== WebSocket.OPEN) return;
    const isHuge = (data.length ?? data.byteLength ?? data.size) > CLOSING_MESSAGE_LENGTH;
    if (isHuge || !messages.take("")) {
      acknowledge(null, refuse(isHuge ? "too_large" : "too_fast"));
      return close(CLOSE.retry);
    }
    if (typeof data !== "string") return acknowledge(null, refuse("bad_request"));
    if (data.length > MAX_MESSAGE_LENGTH) return acknowledge(null, refuse("too_large"));
    const message = parseJson(data);
    if (!isRecord(message)) return acknowledge(null, refuse("bad_request"));
    // Before the heartbeat is answered, so that one who only listens is sent off too.
    const banned = await bans.refusalFor(playerId);
    if (banned) {
      acknowledge(message.id, banned);
      return close(CLOSE.roomGone);
    }
    if (message.type === "ping") return send(PONG);
    if (playerId === null) return acknowledge(message.id, refuse("no_seat"));
    rooms.act(code, playerId, message).then(
      (outcome) => acknowledge(message.id, outcome),
      (error) => {
        log.error("socket_action_failed", error);
        acknowledge(message.id, refuse("server_error"));
      },
    );
  };
}

import type { BanList } from "@/lib/bans/ban_list.ts";
import { explain } from "@/lib/i18n/explain.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import type { Reader } from "@/lib/i18n/translate.ts";
import { isRecord, parseJson } from "@/lib/platform/json.ts";
import type { Log } from "@/lib/platform/log.ts";
import { MAX_BUFFERED_BYTES, MAX_MESSAGE_LENGTH } from "./limits.ts";
import { type Ack, CLOSE, PONG } from "./protocol.ts";
import type { Rooms } from "./rooms.ts";

export interface Listener {
  code: string;
  playerId: string | null;
  reader: Reader;
}

/** Carries a room's views to an upgraded socket, and its actions back. */
export function serveSocket(
  { rooms, bans, log }: { rooms: Rooms; bans: BanList; log: Log },
  socket: WebSocket,
  { code, playerId, reader }: Listener,
): void {
  const send = (message: string): void => {
    if (socket.readyState !== WebSocket.OPEN) return;
    if (socket.bufferedAmount > MAX_BUFFERED_BYTES) socket.close(CLOSE.retry);
    else socket.send(message);
  };
  const acknowledge = (id: unknown, outcome: unknown): void => {
    const ack = typeof id === "string" || typeof id === "number" ? id : null;
    const reply: Ack = outcome instanceof Refusal ? { ack, ...explain(outcome, reader) } : { ack };
    send(JSON.stringify(reply));
  };

  socket.onopen = () => {
    const close = (reason: number): void => socket.close(reason);
    socket.onclose = rooms.connect(code, { playerId, lang: reader.lang, send, close });
  };
  socket.onmessage = async ({ data }) => {
    if (typeof data !== "string") return acknowledge(null, refuse("bad_request"));
    if (data.length > MAX_MESSAGE_LENGTH) return acknowledge(null, refuse("too_large"));
    const message = parseJson(data);
    if (!isRecord(message)) return acknowledge(null, refuse("bad_request"));
    // Before the heartbeat is answered, so that one who only listens is sent off too.
    const banned = await bans.refusalFor(playerId);
    if (banned) {
      acknowledge(message.id, banned);
      return socket.close(CLOSE.roomGone);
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

// How each server wraps the same JSON.
export type Frame = string | Uint8Array<ArrayBuffer>;

export interface Framing {
  server: string;
  wrap(message: { type: string }): Frame;
  /** The message in a frame, if it has one. `reply` answers the protocol's own frames. */
  unwrap(frame: string | ArrayBuffer, reply: (frame: Frame) => void): object | null;
}

export const LAMMA: Framing = {
  server: "Lamma",
  wrap: JSON.stringify,
  unwrap: (frame) => JSON.parse(String(frame)),
};

/** Engine.IO 4: 0 opens, 2 is a ping, 42 an event and 43 an acknowledgement. */
export const SOCKET_IO: Framing = {
  server: "socket.io",
  wrap: (message) => `421${JSON.stringify([message.type, message])}`,
  unwrap(data, reply) {
    const frame = String(data);
    if (frame.startsWith("42")) return JSON.parse(frame.slice(2))[1];
    if (frame.startsWith("43")) return JSON.parse(frame.slice(3))[0];
    if (frame.startsWith("0")) reply("40");
    if (frame === "2") reply("3");
    return null;
  },
};

const [JOINED, RAW_BYTES] = [10, 17];
/** Raw bytes, of the message type "m" as MessagePack writes it. */
const HEADER = [RAW_BYTES, 0xa1, "m".charCodeAt(0)];
const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

export const COLYSEUS: Framing = {
  server: "Colyseus",
  wrap(message) {
    const frame = encoder.encode(" ".repeat(HEADER.length) + JSON.stringify(message));
    frame.set(HEADER);
    return frame;
  },
  unwrap(data, reply) {
    const frame = new Uint8Array(data as ArrayBuffer);
    if (frame[0] === RAW_BYTES) return JSON.parse(decoder.decode(frame.subarray(HEADER.length)));
    if (frame[0] === JOINED) reply(Uint8Array.of(JOINED));
    return null;
  },
};

import assert from "node:assert/strict";
import { SWEEP_MS } from "@/lib/rooms/limits.ts";

/** A quiz at its first question. Gives the seats, the host's first. */
export async function runningQuiz(site, names = ["Host", "Amal", "Badr"]) {
  const seats = await site.room("quiz", names);
  assert.equal((await seats[0].act({ type: "start" })).phase, "question");
  return seats;
}

export async function answer(seat, option = 0) {
  return seat.act({ type: "answer", round: (await seat.view()).round, option });
}

/** Lets time pass while `awake` keep asking for the room and everyone else says nothing. */
export async function passTime(site, ms, awake) {
  for (let passed = 0; passed < ms; passed += SWEEP_MS) {
    site.clock.advance(SWEEP_MS);
    // The store answers in order, so the sweep's own reads end before these do.
    for (let turn = 0; turn < 6; turn++) await Promise.all(awake.map((seat) => seat.view()));
  }
}

/** A socket whose messages can be awaited. */
export async function connect(site, { code, token }) {
  const socket = new WebSocket(
    `ws://127.0.0.1:${site.listen()}/api/rooms/${code}/live${token ? `?token=${token}` : ""}`,
  );
  const heard = [];
  let wake;
  socket.onmessage = ({ data }) => {
    heard.push(JSON.parse(data));
    wake?.();
  };
  const closed = new Promise((resolve) => socket.onclose = ({ code }) => resolve(code));
  const live = {
    closed,
    send: (message) => socket.send(typeof message === "string" ? message : JSON.stringify(message)),
    sendBytes: (bytes) => socket.send(bytes),
    /** The first message not yet taken that passes `test`. */
    async next(test) {
      while (!heard.some(test)) await new Promise((resolve) => wake = resolve);
      return heard.splice(heard.findIndex(test), 1)[0];
    },
    async [Symbol.asyncDispose]() {
      socket.close();
      await closed;
    },
  };
  live.first = await live.next((message) => message.version);
  return live;
}

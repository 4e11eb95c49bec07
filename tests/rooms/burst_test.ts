// What keeps a burst of answers fast, checked by counting and not by timing.
import assert from "node:assert/strict";
import { range } from "@/lib/platform/list.ts";
import { serveSocket } from "@/lib/rooms/socket.ts";
import { openSite } from "../support/site.ts";

/** Counts the store's commits from now on. */
function countCommits(kv) {
  const counted = { commits: 0 };
  const atomic = kv.atomic.bind(kv);
  kv.atomic = () => {
    const operation = atomic();
    const commit = operation.commit.bind(operation);
    operation.commit = () => commit().finally(() => counted.commits++);
    return operation;
  };
  return counted;
}

/** A seat on a stand-in socket, so that a whole burst arrives in one turn of the event loop. */
function phoneOf(services, code, playerId) {
  const heard = [];
  let acknowledged;
  const socket = {
    readyState: WebSocket.OPEN,
    bufferedAmount: 0,
    close() {},
    send(text) {
      const message = JSON.parse(text);
      heard.push(message.error ?? message.phase ?? "ack");
      if ("ack" in message) acknowledged();
    },
  };
  serveSocket(services, socket, { code, playerId, reader: { lang: "en", latinDigits: true } });
  socket.onopen();
  heard.length = 0;
  const answer = () =>
    new Promise((resolve) => {
      acknowledged = resolve;
      socket.onmessage({ data: JSON.stringify({ id: "a", type: "answer", round: 1, option: 0 }) });
    });
  return { heard, answer };
}

async function askedRoom({ services }, size, n = 0) {
  const { rooms } = services;
  const [host, ...guests] = range(size).map((seat) => ({ playerId: `${n}.${seat}`, address: "a" }));
  const settings = { categories: ["space"] };
  const { code } = await rooms.create(host, { game: "quiz", name: "Host", lang: "en", settings });
  await Promise.all(guests.map((guest) => rooms.join(code, guest, guest.playerId)));
  await rooms.act(code, host.playerId, { id: "start", type: "start" });
  return [host, ...guests].map(({ playerId }) => phoneOf(services, code, playerId));
}

const allHeard = (phones) => [...new Set(phones.map(({ heard }) => heard.join(" ")))];

for (const [rooms, size, commits] of [[1, 200, 1], [1, 1000, 1], [250, 8, 5]]) {
  Deno.test(`${rooms} × ${size} answers at once: commits ${commits}, messages 2 each`, async () => {
    await using site = await openSite();
    const phones = (await Promise.all(range(rooms).map((n) => askedRoom(site, size, n)))).flat();
    const counted = countCommits(site.services.kv);
    await Promise.all(phones.map(({ answer }) => answer()));
    assert.equal(counted.commits, commits);
    assert.deepEqual(allHeard(phones), ["reveal ack"]);
  });
}

Deno.test("answers that trickle in are each committed first, and share one view", async () => {
  await using site = await openSite();
  const [last, ...early] = await askedRoom(site, 20);
  const counted = countCommits(site.services.kv);
  for (const [before, { answer }] of early.entries()) {
    await answer();
    assert.equal(counted.commits, before + 1);
  }
  assert.deepEqual([allHeard(early), last.heard], [["ack"], []]);
  site.clock.advance(250);
  assert.deepEqual([allHeard(early), last.heard], [["ack question"], ["question"]]);
});

Deno.test("a commit that finds the file locked by another process is tried again", async () => {
  await using site = await openSite();
  const [phone] = await askedRoom(site, 1);
  const { kv } = site.services;
  const atomic = kv.atomic.bind(kv);
  kv.atomic = () => {
    kv.atomic = atomic;
    const commit = () => Promise.reject(new TypeError("database is locked"));
    return Object.assign(atomic(), { commit });
  };
  await phone.answer();
  assert.deepEqual(phone.heard, ["reveal", "ack"]);
});

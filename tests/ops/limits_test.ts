import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { setImmediate as nextTurn } from "node:timers/promises";
import { readApart } from "@/lib/bank/import/read_apart.ts";
import { resizePicture } from "@/lib/bank/uploads/resize.ts";
import { MINUTE, SECOND } from "@/lib/platform/clock.ts";
import { range } from "@/lib/platform/list.ts";
import { MOST_KEYS, RateLimit } from "@/lib/platform/rate_limit.ts";
import { MOST_WAITING, uploadInWorker } from "@/lib/platform/worker.ts";
import { signOut } from "@/lib/players/devices.ts";
import * as rooms from "@/lib/rooms/limits.ts";
import { CLOSE, PING } from "@/lib/rooms/protocol.ts";
import { BODY_TIME, bodyChunks, MAX_BODY_BYTES } from "@/lib/web/body.ts";
import { MAX_ARRIVING_FILE_BYTES, readMultipart } from "@/lib/web/multipart.ts";
import { POST_RATE, postRate } from "@/lib/web/post_rate.ts";
import { anotherDevice, member } from "../accounts/support.ts";
import { withRole } from "../admin/people.ts";
import { LIBRARY, postFiles } from "../content/support.ts";
import { connect } from "../rooms/support.ts";
import { FakeClock } from "../support/clock.ts";
import { openSite, openTestServices } from "../support/site.ts";

const MEGABYTE = 2 ** 20;
const HANDSHAKE = {
  connection: "Upgrade",
  upgrade: "websocket",
  "sec-websocket-key": "AAAAAAAAAAAAAAAAAAAAAA==",
  "sec-websocket-version": "13",
};

async function until(holds) {
  while (!await holds()) await nextTurn();
}

/** A request whose body arrives as the test sends it. */
function trickle(headers) {
  let sender;
  const body = new ReadableStream({ start: (controller) => void (sender = controller) });
  return { request: new Request("http://lamma.test/", { method: "POST", body, headers }), sender };
}

/** A raw client of the test's site, which reads only when it is told to. */
async function rawClient(site, line, headers) {
  const client = await Deno.connect({ hostname: "127.0.0.1", port: site.listen() });
  const lines = Object.entries({ host: "lamma.test", ...headers }).map((pair) => pair.join(": "));
  await client.write(Buffer.from(`${line} HTTP/1.1\r\n${lines.join("\r\n")}\r\n\r\n`));
  return client;
}

async function statusFrom(client) {
  const start = Buffer.alloc("HTTP/1.1 200".length);
  await client.read(start);
  return Number(start.toString().slice(-3));
}

Deno.test("a body that stops or trickles is refused, and a slow but steady one is not", async () => {
  const clock = new FakeClock();
  const outcomeAt = async (bytesPerSecond, seconds) => {
    const { request, sender } = trickle();
    let outcome;
    const reading = Array.fromAsync(bodyChunks(request, Infinity, clock))
      .then(() => outcome = "read", ({ status }) => outcome = status);
    for (let passed = 0; passed < seconds && !outcome; passed += 10) {
      if (bytesPerSecond) sender.enqueue(new Uint8Array(10 * bytesPerSecond));
      await nextTurn();
      clock.advance(10 * SECOND);
      await nextTurn();
    }
    if (!outcome) sender.close();
    return reading;
  };
  const steady = SECOND / BODY_TIME.msPerByte;
  assert.equal(await outcomeAt(0, 20), "read");
  assert.equal(await outcomeAt(0, 30), 408);
  assert.equal(await outcomeAt(1, 40), 408);
  assert.equal(await outcomeAt(steady, 600), "read");
  assert.equal(await outcomeAt(steady, BODY_TIME.mostMs / SECOND), 408);
});

Deno.test("a chunked body is refused at its limit, and one that is cut off is no fault", async () => {
  await using site = await openSite();
  using endless = await rawClient(site, "POST /api/rooms", { "transfer-encoding": "chunked" });
  const size = MAX_BODY_BYTES + 1;
  await endless.write(Buffer.from(`${size.toString(16)}\r\n${"x".repeat(size)}\r\n`));
  assert.equal(await statusFrom(endless), 413);

  const answered = () =>
    site.services.metrics.read({}).requests.values().reduce((a, b) => a + b, 0);
  (await rawClient(site, "POST /settings", { "content-length": "100" })).close();
  await until(() => answered() === 2);
});

Deno.test("uploads that arrive together hold a bounded sum, and one too many keeps its text", async () => {
  await using site = await openSite({ library: LIBRARY });
  const owner = await withRole(site, "owner");
  const headers = { "content-type": "multipart/form-data; boundary=b" };
  const part = (head) => Buffer.from(`\r\n--b\r\nContent-Disposition: form-data; ${head}\r\n\r\n`);
  const [megabyte, fileBytes] = [Buffer.alloc(MEGABYTE, "x"), 20 * MEGABYTE];
  const begin = () => {
    const { request, sender } = trickle(headers);
    sender.enqueue(part('name="file"; filename="a"'));
    for (const _ of range(fileBytes / MEGABYTE)) sender.enqueue(megabyte);
    sender.enqueue(part('name="text"'));
    const reading = readMultipart(request, { files: 1, fileBytes });
    const end = async () => {
      sender.enqueue(Buffer.from("typed\r\n--b--"));
      sender.close();
      const { fields, files, refusal } = await reading;
      return [fields.get("text"), files.get("file")?.bytes.length, refusal?.code];
    };
    return { end, isTaken: () => sender.desiredSize > 0 };
  };
  const fitting = range(Math.floor(MAX_ARRIVING_FILE_BYTES / fileBytes)).map(begin);
  await until(() => fitting.every(({ isTaken }) => isTaken()));
  assert.deepEqual(await begin().end(), ["typed", undefined, "server_busy"]);
  const file = new File([megabyte], "a.png");
  const page = await postFiles(owner, "/admin/media/films/still", {
    intent: "upload",
    file,
    credit: "By me",
  });
  assert.equal(page.status, 503);
  assert.match(page.text, /server is busy.*value="By me"/s);

  // Three forms of 7 MB in names alone are more than the files leave.
  const named = range(3).map(() => {
    const { request, sender } = trickle(headers);
    for (const _ of range(100)) sender.enqueue(part(`name="${"n".repeat(70_000)}"`));
    const form = { sender, outcome: "arriving" };
    const reading = readMultipart(request, { files: 1, fileBytes })
      .then(() => "read", (error) => error.refusal?.code)
      .then((outcome) => form.outcome = outcome);
    return Object.assign(form, { reading });
  });
  await until(() =>
    named.every(({ sender, outcome }) => outcome !== "arriving" || sender.desiredSize > 0)
  );
  for (const { sender } of named.filter(({ outcome }) => outcome === "arriving")) {
    sender.enqueue(Buffer.from("\r\n--b--"));
    sender.close();
  }
  const outcomes = await Promise.all(named.map(({ reading }) => reading));
  assert.ok(outcomes.includes("server_busy"), outcomes.join());

  for (const { end } of fitting) assert.deepEqual(await end(), ["typed", fileBytes, undefined]);
  assert.deepEqual(await begin().end(), ["typed", fileBytes, undefined]);
});

Deno.test("a file or a picture is turned away while the worker's line is full", async () => {
  const job = "data:text/javascript,self.onmessage = () => self.postMessage('done')";
  const weighing = (length) => uploadInWorker(job, { bytes: { length } }, MINUTE);
  const gif = Buffer.from("GIF89a-and-so-on");
  const heavy = weighing(MOST_WAITING.bytes);
  assert.equal((await readApart({ bytes: gif, mostQuestions: 1 })).code, "server_busy");
  assert.equal((await resizePicture(gif)).code, "server_busy");
  assert.equal(await heavy, "done");
  assert.equal(await weighing(1), "done");
});

Deno.test("every form has a rate, and a rate remembers a bounded number of senders", () => {
  const clock = new FakeClock();
  const middleware = postRate({ clock });
  const post = (address, method = "POST") =>
    middleware({
      req: { method },
      url: { pathname: "/shop" },
      state: { address },
      next: () => "on",
    });
  for (const _ of range(POST_RATE.burst)) post("hall");
  assert.throws(() => post("hall"), { status: 429 });
  assert.deepEqual([post("hall", "GET"), post("home")], ["on", "on"]);
  clock.advance(SECOND);
  assert.equal(post("hall"), "on");

  const limit = new RateLimit(clock, { burst: 1, perMinute: 1 });
  for (const n of range(MOST_KEYS)) limit.take(`sender ${n}`);
  assert.equal(limit.allows("sender 0"), false);
  limit.take("one more");
  assert.equal(limit.allows("sender 0"), true);
});

Deno.test("a full process serves its open rooms, and takes others once some have gone", async () => {
  await using services = await openTestServices();
  const wanted = { game: "quiz", name: "Host", lang: "en" };
  const hostOf = (n) => ({ playerId: "host", address: `home ${n}` });
  const made = await Promise.all(
    range(rooms.MAX_OPEN_ROOMS + 1).map((n) => services.rooms.create(hostOf(n), wanted)),
  );
  const found = await Promise.all(made.map(({ code }, n) => services.rooms.find(code, hostOf(n))));
  assert.equal(found.pop().code, "server_busy");
  assert.ok(found.every(({ version }) => version === 1));
  assert.equal((await services.rooms.create(hostOf(0), wanted)).code, "server_busy");
  assert.equal((await services.rooms.find(made[0].code, hostOf(0))).version, 1);
  await services.rooms.close();
  assert.equal((await services.rooms.find(made.at(-1).code, hostOf(0))).version, 1);
});

Deno.test("sockets are counted by address and in all, until they close", async () => {
  await using site = await openSite();
  const [host] = await site.room("quiz", ["Host"]);
  const { sockets } = site.services.rooms;
  const refusalAt = async (address) =>
    JSON.parse(
      (await site.visitor({ address }).get(`/api/rooms/${host.code}/live`, { headers: HANDSHAKE }))
        .text,
    );
  sockets.add("127.0.0.1", rooms.SOCKETS.each - 1);
  {
    await using _last = await connect(site, host);
    assert.match((await refusalAt("127.0.0.1")).message, /busy/);
    assert.ok(sockets.allows("elsewhere"));
    sockets.add("another", rooms.SOCKETS.all - rooms.SOCKETS.each);
    assert.equal((await refusalAt("elsewhere")).error, "server_busy");
  }
  await until(() => sockets.allows("127.0.0.1"));
});

Deno.test("a socket that floods, or sends a huge frame, is told so and closed", async () => {
  await using site = await openSite();
  const [host, amal] = await site.room("quiz", ["Host", "Amal"]);
  const [flooding, huge] = [await connect(site, host), await connect(site, amal)];
  for (const n of range(rooms.MESSAGE_RATE.burst)) flooding.send(n % 2 ? PING : "junk");
  for (const n of range(rooms.MESSAGE_RATE.burst)) {
    await flooding.next(({ pong, error }) => n % 2 ? pong : error === "bad_request");
  }
  flooding.send(PING);
  huge.send("x".repeat(rooms.CLOSING_MESSAGE_LENGTH + 1));
  assert.equal((await flooding.next(({ error }) => error)).error, "too_fast");
  assert.equal((await huge.next(({ error }) => error)).error, "too_large");
  assert.deepEqual([await flooding.closed, await huge.closed], [CLOSE.retry, CLOSE.retry]);
});

Deno.test("a signed-out device loses its socket at the next look, and no other does", async () => {
  await using site = await openSite();
  const [host] = await site.room("quiz", ["Host"]);
  const sara = await member(site, "Sara");
  const { token } = await anotherDevice(site, sara);
  await sara.post(`/r/${host.code}`, { name: "Sara" });
  await using staying = await connect(site, host);
  await using leaving = await connect(site, { code: host.code, token });
  await signOut(site.services, sara.playerId, () => true);
  site.clock.advance(rooms.RECHECK_MS);
  assert.equal(await leaving.closed, CLOSE.retry);
  staying.send(PING);
  await staying.next(({ pong }) => pong);
});

Deno.test("a socket that never reads is let go, and its room plays on", async () => {
  await using site = await openSite();
  const { rooms: service } = site.services;
  const [host] = await site.room("board", ["Host"]);
  await host.act({ type: "start" });
  using stalled = await rawClient(site, `GET /api/rooms/${host.code}/live`, HANDSHAKE);
  assert.equal(await statusFrom(stalled), 101);
  await until(() => service.load().sockets === 1);
  // Each change sends a view, until the system's buffers and then ours are full.
  for (let id = 0; service.load().sockets > 0; id++) {
    assert.ok(id < 20_000, "the socket is still being written to");
    site.clock.jump(SECOND);
    await service.act(host.code, host.playerId, { id, type: "lock", on: id % 2 === 0 });
  }
  assert.equal((await host.act({ type: "open", card: 0 })).phase, "question");
});

Deno.test("a backup is read from the store no faster than it is downloaded", async () => {
  await using site = await openSite();
  const { kv } = site.services;
  const owner = await withRole(site, "owner");
  const [list, pages] = [kv.list.bind(kv), { read: 0, all: 100 }];
  const noise = range(500).map(() => crypto.getRandomValues(new Uint8Array(2000)));
  // A store of 100 MB that costs nothing until it is read.
  kv.list = (selector, options) =>
    selector.prefix?.length !== 0 ? list(selector, options) : noise
      .slice(0, ++pages.read < pages.all ? undefined : 1)
      .map((value, n) => ({ key: ["page", `${pages.read} ${n}`], value }));
  const cookie = `lamma_device=${owner.cookies.get("lamma_device")}`;
  using stalled = await rawClient(site, "POST /admin/server", { cookie, "content-length": "0" });
  assert.equal(await statusFrom(stalled), 200);
  let atRest = 0;
  while (atRest === 0 || atRest !== pages.read) {
    atRest = pages.read;
    for (const _ of range(1000)) await kv.get(["meanwhile"]);
  }
  assert.ok(atRest < pages.all / 3, `${atRest} pages`);
  while (pages.read === atRest) assert.ok(await stalled.read(new Uint8Array(MEGABYTE)));
});

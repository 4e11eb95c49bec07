import assert from "node:assert/strict";
import { COALESCE_MS } from "@/lib/rooms/limits.ts";
import { CLOSE, PING } from "@/lib/rooms/protocol.ts";
import { openSite } from "../support/site.ts";
import { answer, connect, runningQuiz } from "./support.ts";

Deno.test("a socket carries views, actions and their acknowledgements", async () => {
  await using site = await openSite();
  const [host, amal] = await site.room("quiz", ["Host", "Amal"]);
  await using live = await connect(site, host);
  await using tv = await connect(site, { code: host.code });
  live.send({ id: "go", type: "start" });
  assert.deepEqual(await live.next(({ ack }) => ack), { ack: "go" });
  const asked = await tv.next(({ phase }) => phase === "question");
  assert.deepEqual([asked.question.options.length, asked.correct, asked.you], [
    4,
    undefined,
    undefined,
  ]);

  await answer(amal);
  site.clock.advance(COALESCE_MS);
  assert.equal((await tv.next(({ version }) => version > asked.version)).phase, "question");
  site.clock.advance(20_000);
  assert.equal(typeof (await tv.next(({ phase }) => phase === "reveal")).correct, "number");
});

Deno.test("a malformed or oversized message gets its code, and disturbs nobody", async () => {
  await using site = await openSite();
  const [host, amal] = await runningQuiz(site);
  await using live = await connect(site, amal);
  await using tv = await connect(site, { code: host.code });
  for (
    const [message, error] of [["{", "bad_request"], ["[]", "bad_request"], [
      "x".repeat(100_000),
      "too_large",
    ], [{ id: 1, type: "answer", option: "a" }, "bad_action"]]
  ) {
    live.send(message);
    assert.equal((await live.next((reply) => reply.error)).error, error);
  }
  live.sendBytes(new Uint8Array(8));
  assert.equal((await live.next((reply) => reply.error)).error, "bad_request");
  tv.send({ id: 1, type: "skip" });
  assert.equal((await tv.next((reply) => reply.error)).error, "no_seat");
  live.send(PING);
  await live.next(({ pong }) => pong);
  assert.equal((await host.view()).version, live.first.version);
});

Deno.test("a device's new connection replaces its old one, and a drop is not a leave", async () => {
  await using site = await openSite();
  const [host, amal] = await runningQuiz(site);
  {
    const old = await connect(site, amal);
    await using fresh = await connect(site, amal);
    assert.deepEqual([await old.closed, fresh.first.phase], [CLOSE.replaced, "question"]);
  }
  assert.equal((await host.view()).playerCount, 3);
});

Deno.test("a handshake that a proxy has cut short is refused, and is no fault", async () => {
  await using site = await openSite();
  const [{ code }] = await site.room("quiz", ["Host"]);
  for (
    const rest of [{ connection: "Upgrade" }, { connection: "close", "sec-websocket-key": "a" }]
  ) {
    const headers = { upgrade: "websocket", ...rest };
    assert.equal((await site.visitor().get(`/api/rooms/${code}/live`, { headers })).status, 400);
  }
});

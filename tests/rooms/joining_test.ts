import assert from "node:assert/strict";
import { range } from "@/lib/platform/list.ts";
import { GRACE_MS, LIFETIME_MS, MAX_SEATS, RATES, WAY_BACK_MS } from "@/lib/rooms/limits.ts";
import { openSite } from "../support/site.ts";
import { answer, passTime, runningQuiz } from "./support.ts";

async function refusal(site, code, name) {
  const { status, body } = await site.api(`/rooms/${code}/seats`, { body: { name } });
  assert.ok(body.message.length > 10);
  return [status, body.error];
}

Deno.test("a room is joined by its code in any case, and the public view names no seat", async () => {
  await using site = await openSite();
  const [{ code }] = await site.room("quiz", ["Host"]);
  assert.match(code, /^[A-HJ-NP-Z]{4}$/);
  assert.equal((await (await site.join(code.toLowerCase(), " سارة ")).view()).you.name, "سارة");
  const { body } = await site.api(`/rooms/${code}`);
  assert.deepEqual([body.game, body.phase, body.playerCount, body.remainingMs, body.you], [
    "quiz",
    "lobby",
    2,
    null,
    undefined,
  ]);
});

Deno.test("a wrong, locked or ended room and a bad name each have their own code", async () => {
  await using site = await openSite();
  const [host] = await site.room("quiz", ["أحمد"]);
  assert.deepEqual(await refusal(site, "QQQQ", "Amal"), [404, "no_room"]);
  assert.deepEqual(await refusal(site, host.code, "اَحمد"), [409, "name_taken"]);
  assert.deepEqual(await refusal(site, host.code, " "), [400, "bad_name"]);
  assert.deepEqual(await refusal(site, host.code, 7), [400, "bad_request"]);
  assert.deepEqual(await refusal(site, host.code, "fuck"), [400, "name_rude"]);
  await host.act({ type: "filter_names", on: false });
  await site.join(host.code, "fuck");
  await host.act({ type: "lock", on: true });
  assert.deepEqual(await refusal(site, host.code, "Amal"), [403, "room_locked"]);
  await host.act({ type: "end_night" });
  assert.deepEqual(await refusal(site, host.code, "Amal"), [410, "room_ended"]);
});

Deno.test("the API refuses what it cannot read, in JSON and in the reader's language", async () => {
  await using site = await openSite();
  const [{ code, token }, amal] = await site.room("quiz", ["Host", "Amal"]);
  const actions = `/rooms/${code}/actions`;
  for (
    const [path, call, status, error] of [
      ["/rooms", { body: "{" }, 400, "bad_request"],
      ["/rooms", { body: { game: "chess", name: "A" } }, 400, "no_game"],
      [
        "/rooms",
        { body: { game: "board", name: "A", settings: { seconds: 1 } } },
        400,
        "bad_settings",
      ],
      ["/rooms", {}, 405, "bad_method"],
      ["/nothing", {}, 404, "not_found"],
      [`/rooms/${code}`, { token: "wrong" }, 401, "bad_token"],
      [`/rooms/${code}/live`, { token }, 400, "bad_request"],
      [actions, { body: { id: 1, type: "start" } }, 401, "no_seat"],
      [actions, { token, body: { type: "start" } }, 400, "bad_action"],
      [actions, { token, body: { id: 1, type: "dance" } }, 400, "bad_action"],
      [actions, { token: amal.token, body: { id: 1, type: "start" } }, 403, "not_host"],
    ]
  ) {
    const reply = await site.api(path, { ...call, lang: "fa" });
    assert.deepEqual([reply.status, reply.body.error], [status, error], path);
    assert.match(reply.body.message, /[پچکگی]/);
  }
});

Deno.test("a full room gets in behind one address, and the next is told why not", async () => {
  await using site = await openSite();
  const [{ code }] = await site.room("quiz", ["Host"]);
  const seats = await Promise.all(range(MAX_SEATS - 1).map((n) => site.join(code, `Guest ${n}`)));
  assert.deepEqual(await refusal(site, code, "One more"), [409, "room_full"]);
  const views = await Promise.all(seats.map((seat) => seat.view()));
  assert.ok(views.every(({ you }, n) => you.name === `Guest ${n}`));
  assert.ok(JSON.stringify(views[0]).length < 4000);
});

Deno.test("guessing codes is limited by address, and those already seated play on", async () => {
  await using site = await openSite();
  const [host] = await site.room("quiz", ["Host"]);
  for (const _ of range(RATES.guesses.burst)) await site.api("/rooms/QQQQ");
  for (const code of ["QQQQ", host.code]) {
    assert.equal((await site.api(`/rooms/${code}`)).body.error, "too_many_guesses");
  }
  assert.equal((await host.view()).phase, "lobby");
  assert.equal((await site.api(`/rooms/${host.code}`, { address: "10.0.0.2" })).status, 200);
});

Deno.test("a forwarded address counts only from a configured proxy", async () => {
  await using site = await openSite({ env: { LAMMA_TRUSTED_PROXIES: "10.0.0.9" } });
  for (const [address, status] of [["10.0.0.1", 429], ["10.0.0.9", 404]]) {
    const visitor = site.visitor({ address });
    const guess = (n) =>
      visitor.get("/api/rooms/QQQQ", { headers: { "x-forwarded-for": `10.1.0.${n}` } });
    for (const n of range(RATES.guesses.burst)) await guess(n);
    assert.equal((await guess(200)).status, status);
  }
});

Deno.test("the same device gets its seat back by the code alone, and a new one must ask the host", async () => {
  await using site = await openSite();
  const [host] = await site.room("quiz", ["Host"]);
  const [phone, newPhone] = [site.visitor(), site.visitor()];
  const path = `/r/${host.code}`;
  await phone.post(path, { name: "Amal" });
  await host.act({ type: "start" });
  assert.match(
    (await phone.get((await phone.get(`/join?code=${host.code}`)).location)).text,
    /data-phase="question"/,
  );

  const taken = await newPhone.post(path, { name: "amal" });
  assert.equal(taken.status, 409);
  assert.match(taken.text, /value="amal".*name="takeover"/s);
  await newPhone.post(path, { name: "amal", takeover: "1" });
  assert.doesNotMatch((await newPhone.get(path)).text, /data-phase/);
  const [{ seat }] = (await host.view()).desk.claims;
  await host.act({ type: "answer_claim", seat, approve: true });
  assert.equal((await site.seat(host.code, newPhone.secret).view()).you.name, "Amal");
  assert.doesNotMatch((await phone.get(path)).text, /data-phase/);
});

Deno.test("coming and going is limited, and the host clears the absent in one step", async () => {
  await using site = await openSite();
  const [host, amal] = await site.room("quiz", ["Host", "Amal", "Asleep", "Gone"]);
  const phone = site.visitor();
  for (const _ of range(RATES.joinsByDevice.burst)) {
    await phone.post(`/r/${host.code}`, { name: "Restless" });
    await site.seat(host.code, phone.secret).act({ type: "leave" });
  }
  assert.equal((await phone.post(`/r/${host.code}`, { name: "Restless" })).status, 429);
  await passTime(site, 2 * GRACE_MS, [host, amal]);
  assert.deepEqual((await host.act({ type: "clear_absent" })).roster.map(({ name }) => name), [
    "Host",
    "Amal",
  ]);
});

Deno.test("a removed player's token stops working, and the game goes on without them", async () => {
  await using site = await openSite();
  const [host, amal, badr] = await runningQuiz(site);
  await Promise.all([answer(host), answer(amal)]);
  assert.equal((await host.act({ type: "remove", seat: 2 })).phase, "reveal");
  assert.equal((await badr.view()).error, "bad_token");
});

Deno.test("the home page offers the way back for 15 minutes", async () => {
  await using site = await openSite();
  const phone = site.visitor();
  const { location } = await phone.post("/play/quiz", { name: "Amal" });
  await phone.get(location);
  assert.ok((await phone.get("/")).text.includes(`href="${location}"`));
  site.clock.jump(WAY_BACK_MS + 1);
  assert.ok(!(await phone.get("/")).text.includes(`href="${location}"`));
});

Deno.test("an old room expires", async () => {
  await using site = await openSite();
  const [host] = await site.room("quiz", ["Host"]);
  site.clock.jump(LIFETIME_MS + 1);
  assert.equal((await host.view()).error, "no_room");
});

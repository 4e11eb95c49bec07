import assert from "node:assert/strict";
import { range } from "@/lib/platform/list.ts";
import { GRACE_MS } from "@/lib/rooms/limits.ts";
import { openRound } from "../board/support.ts";
import { openSite } from "../support/site.ts";
import { passTime } from "./support.ts";

/** A host with script off, in the lobby of a new quiz. */
async function phoneHost(site) {
  const phone = site.visitor();
  const { location: path } = await phone.post("/play/quiz", { name: "Host" });
  return { phone, path, host: site.seat(path.split("/")[2], phone.secret) };
}

Deno.test("a host removes, or hands over to, a player beyond the roster by name", async () => {
  await using site = await openSite();
  const { phone, path, host } = await phoneHost(site);
  const [ahmad, badr] = [await site.join(host.code, "أحمد"), await site.join(host.code, "Badr")];
  assert.doesNotMatch((await phone.get(`${path}?menu=1`)).text, /id="by-name"/);
  await Promise.all(range(300).map((n) => site.join(host.code, `Guest ${n}`)));
  assert.ok(JSON.stringify(await host.view()).length < 4000);

  const menu = (await phone.get(`${path}?menu=1`)).text;
  const target = menu.match(/<form id="by-name"[^>]* action="([^"]*)"/)[1];
  const press = (type, text) =>
    phone.post(target, { version: 1, action: JSON.stringify({ type }), text });
  const unknown = await press("remove", "Nobody");
  assert.equal(unknown.status, 409);
  assert.match(unknown.text, /not in the room.*id="by-name".*value="Nobody"/s);
  await press("remove", " احمد ");
  assert.equal((await ahmad.view()).error, "bad_token");
  await press("hand_over", "badr");
  assert.equal((await badr.view()).you.isHost, true);
});

Deno.test("the controls cannot be handed to someone who is away", async () => {
  await using site = await openSite();
  const [host] = await site.room("board", ["Host", "Asleep"]);
  await host.act({ type: "start" });
  await passTime(site, 2 * GRACE_MS, [host]);
  assert.equal((await host.act({ type: "hand_over", seat: 1 })).error, "no_such_player");
  assert.equal((await host.view()).you.isHost, true);
});

Deno.test("a stand-in passes on the controls, and the room stays its host's", async () => {
  await using site = await openSite();
  const [host, amal, badr] = await site.room("quiz", ["Host", "Amal", "Badr"]);
  await passTime(site, 2 * GRACE_MS, [amal, badr]);
  await amal.act({ type: "hand_over", seat: 2 });
  assert.equal((await badr.view()).you.isHost, true);
  assert.equal((await host.view()).you.isHost, true);
});

Deno.test("a stand-in who starts the board runs it to its end", async () => {
  await using site = await openSite();
  const [, amal] = await site.room("board", ["Host", "Amal"]);
  await passTime(site, 2 * GRACE_MS, [amal]);
  await amal.act({ type: "start" });
  await site.join(amal.code, "Late");
  assert.equal((await amal.act({ type: "open", card: 0 })).phase, "question");
});

Deno.test("a host who is choosing the board's categories keeps the controls", async () => {
  await using site = await openSite();
  const { phone, path, host } = await phoneHost(site);
  const amal = await site.join(host.code, "Amal");
  await host.act({ type: "switch", game: "board" });
  const setup = await phone.get(`/board?room=${host.code}`);
  await passTime(site, 3 * GRACE_MS, [amal]);
  assert.equal((await amal.view()).you.isHost, false);
  assert.ok(setup.text.includes(`href="${path}"`));
});

Deno.test("a host who leaves with nobody to take over goes home, and their seat waits", async () => {
  await using site = await openSite();
  const { phone, path, host } = await phoneHost(site);
  const left = await phone.post(path, { version: 1, action: '{"type":"leave"}' });
  assert.equal(left.location, "/");
  assert.equal((await host.view()).you.isHost, true);
});

Deno.test("a player who leaves and comes back has their medals, whoever joined meanwhile", async () => {
  await using site = await openSite();
  const [host] = await site.room("board", ["Host"], { preset: "series" });
  const [phone, path] = [site.visitor(), `/r/${host.code}`];
  const amal = site.seat(host.code, phone.secret);
  await phone.post(path, { name: "Amal" });
  await host.act({ type: "start" });
  await amal.act({ type: "join_team", team: 0 });
  await host.act({ type: "finish" });
  await host.act({ type: "switch", game: "quiz" });
  await amal.act({ type: "leave" });
  await site.join(host.code, "Badr");
  await phone.post(path, { name: "Amal" });
  assert.deepEqual((await amal.view()).night.yours.medals, [1, 0, 0]);
});

Deno.test("a removed player stays out, under any name, until the host lets them back in", async () => {
  await using site = await openSite();
  const { path, host } = await phoneHost(site);
  const pest = site.visitor();
  await pest.post(path, { name: "Pest" });
  assert.equal((await host.act({ type: "remove", seat: 1 })).desk.barred, 1);
  await site.join(host.code, "Amal");
  assert.match((await pest.get(path)).text, /The host removed you/);
  for (const fields of [{ name: "Angel" }, { name: "Amal", takeover: 1 }]) {
    assert.equal((await pest.post(path, fields)).status, 403);
  }
  assert.equal((await host.act({ type: "readmit" })).desk.barred, 0);
  await pest.post(path, { name: "Angel" });
  assert.deepEqual((await host.view()).roster.map(({ name }) => name), ["Host", "Angel", "Amal"]);
});

Deno.test("a request for a seat can be cancelled, by whoever made it", async () => {
  await using site = await openSite();
  const { path, host } = await phoneHost(site);
  await site.join(host.code, "Amal");
  const phone = site.visitor();
  await phone.post(path, { name: "Amal", takeover: 1 });
  assert.match((await phone.get(path)).text, /name="withdraw"/);
  await site.visitor().post(path, { withdraw: 1 });
  assert.equal((await host.view()).desk.claims.length, 1);
  await phone.post(path, { withdraw: 1 });
  assert.deepEqual((await host.view()).desk.claims, []);
  assert.match((await phone.get(path)).text, /name="name"/);
});

Deno.test("one post, with no name, starts each party game against three bots", async () => {
  await using site = await openSite();
  const firstPhases = {
    quiz: "question",
    outsider: "card",
    bluff: "write",
    likely: "vote",
    draw: "ready",
  };
  for (const [game, phase] of Object.entries(firstPhases)) {
    const phone = site.visitor();
    const { location } = await phone.post(`/play/${game}`, { bots: 1 });
    const view = await site.seat(location.split("/")[2], phone.secret).view();
    const bots = view.roster.filter(({ bot }) => bot).length;
    assert.deepEqual([view.phase, view.you.name, bots], [phase, "Guest", 3]);
  }
  assert.equal((await site.visitor().post("/play/board", { bots: 1 })).location, null);
});

Deno.test("a board starts with no category chosen, and its host moves a player between teams", async () => {
  await using site = await openSite();
  const phone = site.visitor();
  const round = await openRound(site, phone, { categories: [] });
  assert.equal((await round.view()).columns.length, 6);
  const amal = await site.join(round.code, "Amal");
  await amal.act({ type: "join_team", team: 0 });
  await round.win(0, 0);
  const menu = (await phone.get(`/r/${round.code}?menu=1`)).text.replaceAll("&quot;", '"');
  const move = { type: "join_team", player: 1, team: 1 };
  assert.ok(menu.includes(JSON.stringify(move)));
  await round.press(move);
  assert.equal((await amal.view()).me.team, 1);

  await round.press({ type: "finish" });
  assert.equal((await amal.act({ type: "join_team", team: 0 })).error, "team_fixed");
  await round.press({ ...move, team: 0 });
  assert.deepEqual((await amal.view()).night.yours.medals, [1, 0, 0]);
});

Deno.test("a host takes a free name, between games only", async () => {
  await using site = await openSite();
  const [host] = await site.room("quiz", ["Guest", "Amal"]);
  const rename = (text) => host.act({ type: "rename", text });
  assert.equal((await rename("amal")).error, "name_taken");
  assert.equal((await rename(" ")).error, "bad_name");
  assert.equal((await rename("Badr")).you.name, "Badr");
  await host.act({ type: "start" });
  assert.equal((await rename("Dana")).error, "wrong_phase");
});

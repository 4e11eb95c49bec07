import assert from "node:assert/strict";
import { createAccount } from "@/lib/accounts/create.ts";
import { RESENT_MS } from "@/lib/accounts/limits.ts";
import { post } from "@/lib/ledger/ledger.ts";
import { range } from "@/lib/platform/list.ts";
import { profileOf } from "@/lib/players/profile.ts";
import { openSite } from "../support/site.ts";
import {
  ADULT,
  alertIn,
  codeIn,
  everything,
  member,
  PASSWORD,
  shownName,
  watched,
} from "./support.ts";

const AMAL = { name: "Amal", password: PASSWORD, ...ADULT };

Deno.test("a guest becomes an account with its points and its seat, and its old secret dies", async () => {
  await using site = await openSite();
  const { kv } = site.services;
  const guest = site.visitor();
  await post(site.services, {
    player: guest.playerId,
    account: "competition",
    amount: 4200,
    event: "e",
  });
  const room = (await guest.post("/play/quiz", { name: "Amal" })).location.replace(
    "/r/",
    "/rooms/",
  );
  assert.equal((await site.api(room, { token: guest.secret })).body.you.name, "Amal");

  const made = await guest.post("/account/new", AMAL);
  assert.equal((await profileOf(kv, guest.playerId)).birthMonth, "1990-05");
  assert.match((await site.visitor().get("/leaderboards")).text, /Amal.*42/s);
  assert.equal(JSON.parse((await guest.get(`/api${room}?as=me`)).text).you.name, "Amal");

  const token = guest.cookies.get("lamma_device");
  const stored = (await everything(kv)).join();
  for (const secret of [PASSWORD, codeIn(made), token]) assert.ok(!stored.includes(secret), secret);
  assert.equal(codeIn(await guest.post("/account/new", AMAL)), undefined);

  const stale = { headers: { cookie: `lamma_guest=${guest.secret}` } };
  assert.equal(await shownName(site.visitor(), stale), undefined);
  assert.equal(
    JSON.parse((await site.visitor().get(`/api${room}?as=me`, stale)).text).you,
    undefined,
  );
  assert.equal((await site.api(room, { token: guest.secret })).body.error, "bad_token");
  assert.equal((await site.api(room, { token })).body.you.name, "Amal");
});

Deno.test("a sign-up whose reply was lost can be sent again, by its owner alone", async () => {
  await using site = await openSite();
  const guest = site.visitor();
  await guest.post("/account/new", AMAL);
  guest.cookies.delete("lamma_device");
  guest.cookies.set("lamma_guest", guest.secret);
  const other = { ...AMAL, password: "some other words" };
  assert.match(alertIn(await site.visitor().post("/account/new", other)), /taken/);
  const code = codeIn(await guest.post("/account/new", AMAL));
  assert.equal(await shownName(guest), "Amal");
  assert.equal((await site.visitor().post("/account/recover", { ...other, code })).status, 200);
});

Deno.test("a refused form says why, and keeps what was typed", async () => {
  await using site = await openSite();
  await member(site, "أحمد");
  site.clock.jump(RESENT_MS + 1);
  const guest = site.visitor();
  for (
    const [change, status, message] of [
      [{ name: "احمـد" }, 409, /taken/],
      [{ name: `"><b>far too long a name` }, 400, /18/],
      [{ password: "short" }, 400, /8 to 200/],
      [{ password: "12345678" }, 400, /easy/],
      [{ year: "2027" }, 400, /future/],
    ]
  ) {
    const typed = { ...AMAL, ...change };
    const reply = await guest.post("/account/new", typed);
    assert.equal(reply.status, status);
    assert.match(alertIn(reply), message);
    assert.ok(
      reply.text.includes(`value="${typed.name.replace('"', "&quot;").replace("<", "&lt;")}"`),
    );
    assert.ok(reply.text.includes(`value="${typed.password}"`));
    assert.match(reply.text, new RegExp(`"5" selected.*"${typed.year}" selected`));
  }
  assert.equal(await shownName(guest), undefined);
});

Deno.test("age is asked with no hint, and a child is turned away with nothing stored", async () => {
  await using site = await openSite();
  const child = site.visitor();
  const before = await everything(site.services.kv);
  const { text } = await child.get("/account/new");
  assert.match(text, /<option value="2027"/);
  assert.doesNotMatch(text.match(/<main.*<\/main>/s)[0], /selected|\b13\b/);
  const reply = await child.post("/account/new", { ...AMAL, year: "2016" });
  assert.equal(reply.status, 403);
  assert.match(reply.text, /we kept nothing/);
  assert.deepEqual(reply.headers.getSetCookie(), []);
  assert.deepEqual(await everything(site.services.kv), before);
});

Deno.test("at once, one name goes to one guest, and one guest makes one account", async () => {
  await using site = await openSite();
  const none = { passwordHash: null, recoveryHash: null, identities: [] };
  for (const claim of [(n) => [`p${n}`, "Amal"], (n) => ["guest", `Name ${n}`]]) {
    const outcomes = await Promise.all(
      range(20).map(claim).map(([playerId, name]) =>
        createAccount(site.services, { playerId, label: "" }, { name, birthMonth: null }, none)
      ),
    );
    assert.equal(outcomes.filter(({ token }) => token).length, 1);
  }
});

Deno.test("knowing a visitor takes one read and no write", async () => {
  using kv = await Deno.openKv(":memory:");
  const calls = [];
  await using site = await openSite({ kv: watched(kv, calls) });
  const amal = await member(site, "Amal");
  const [seat] = await site.room("quiz", ["Host"]);
  const during = async (visit) => {
    calls.length = 0;
    await visit();
    return [...calls];
  };
  assert.deepEqual(await during(() => site.handle(new Request("http://lamma.test/guide"))), []);
  assert.deepEqual(await during(() => site.visitor().get("/guide")), ["getMany profile"]);
  assert.deepEqual(await during(() => amal.get("/guide")), ["get device"]);
  assert.ok(!(await during(seat.view)).includes("getMany profile"));
});

Deno.test("a new name shows in the rankings, stays text, and frees the old one", async () => {
  await using site = await openSite();
  const [amal, badr] = [await member(site, "Amal"), await member(site, "Badr")];
  await post(site.services, {
    player: amal.playerId,
    account: "competition",
    amount: 100,
    event: "e",
  });
  const rename = (who, name) => who.post("/account/security", { act: "rename", name });
  assert.match(alertIn(await rename(badr, "AMAL")), /taken/);
  await rename(amal, "<i>Noor");
  await rename(badr, "Amal");
  assert.deepEqual([await shownName(amal), await shownName(badr)], ["&lt;i>Noor", "Amal"]);
  assert.match((await site.visitor().get("/leaderboards")).text, /&lt;i>Noor/);
});

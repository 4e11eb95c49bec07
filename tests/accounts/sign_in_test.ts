import assert from "node:assert/strict";
import crypto from "node:crypto";
import { ADDRESS_RATES, GUESS_RATES } from "@/lib/accounts/limits.ts";
import { takeGuess } from "@/lib/accounts/throttle.ts";
import { post } from "@/lib/ledger/ledger.ts";
import { DAY, MINUTE } from "@/lib/platform/clock.ts";
import { range } from "@/lib/platform/list.ts";
import { fingerprint } from "@/lib/platform/secret.ts";
import { DEVICE_IDLE_MS, devicesOf, MAX_DEVICES } from "@/lib/players/devices.ts";
import { openSite, openTestServices } from "../support/site.ts";
import {
  alertIn,
  anotherDevice,
  CODE,
  codeIn,
  member,
  PASSWORD,
  shownName,
  watched,
} from "./support.ts";

const NEW_PASSWORD = "four blue falcons";
const signIn = (visitor, name = "Amal", password = PASSWORD, query = "") =>
  visitor.post(`/account/sign-in${query}`, { name, password });

Deno.test("a guest's progress waits while an account is signed in, as the page says", async () => {
  await using site = await openSite();
  await member(site, "Amal");
  const phone = site.visitor();
  assert.doesNotMatch((await phone.get("/account/sign-in")).text, /guest-progress/);
  await post(site.services, { player: phone.playerId, account: "shop", amount: 777, event: "e" });
  assert.match((await phone.get("/account/sign-in")).text, /comes back when you sign out/);

  assert.equal((await signIn(phone, " amal ")).location, "/account?done=apart");
  assert.doesNotMatch((await phone.get("/shop")).text, /points: 777/);
  const cookie = `lamma_device=${phone.cookies.get("lamma_device")}`;
  await phone.post("/account/sign-out");
  assert.match((await phone.get("/shop")).text, /points: 777/);
  assert.equal(await shownName(site.visitor(), { headers: { cookie } }), undefined);
});

Deno.test("signing in leads back to the page that asked, and never off the site", async () => {
  await using site = await openSite();
  const amal = await member(site, "Amal");
  const phone = site.visitor();
  const { location } = await phone.get("/account/devices");
  const back = await signIn(phone, "Amal", PASSWORD, location.replace(/^[^?]*/, ""));
  assert.equal(back.location, "/account/devices");
  assert.equal((await amal.get("/account/sign-in?next=//other.test")).location, "/");
});

Deno.test("an unknown name and a wrong password get the same page for the same work", async () => {
  using kv = await Deno.openKv(":memory:");
  const calls = [];
  await using site = await openSite({ kv: watched(kv, calls) });
  await member(site, "Amal");
  // A process's first request also reads the bans.
  await site.visitor().get("/account/sign-in");
  const { scrypt } = crypto;
  crypto.scrypt = (...args) => {
    calls.push(`scrypt ${JSON.stringify(args[3])}`);
    scrypt(...args);
  };
  const attempt = async (path, name) => {
    calls.length = 0;
    const { status, text } = await site.visitor().post(path, {
      name,
      password: NEW_PASSWORD,
      code: "X",
    });
    return { status, page: text.match(/<main.*<\/main>/s)[0].replace(name, ""), work: [...calls] };
  };
  try {
    const known = await attempt("/account/sign-in", "Amal");
    assert.equal(known.status, 401);
    assert.equal(known.work.filter((call) => call.startsWith("scrypt")).length, 1);
    assert.deepEqual(await attempt("/account/sign-in", "Nobody"), known);
    assert.deepEqual(
      await attempt("/account/recover", "Nobody"),
      await attempt("/account/recover", "Amal"),
    );
  } finally {
    crypto.scrypt = scrypt;
  }
});

Deno.test("guesses sent at once to two instances share one limit, which lifts by itself", async () => {
  await using site = await openSite();
  await using other = await openTestServices({ kv: site.services.kv, clock: site.clock });
  await member(site, "Amal");
  const guesses = range(12).map((n) =>
    takeGuess(n % 2 ? other : site.services, "AMAL", "10.0.0.1")
  );
  const allowed = (await Promise.all(guesses)).filter((refusal) => !refusal);
  assert.equal(allowed.length, GUESS_RATES.fromOneAddress.burst);
  const refused = await signIn(site.visitor());
  assert.deepEqual([refused.status, alertIn(refused)], [
    429,
    "Too many tries. Try again in 3 minutes.",
  ]);
  site.clock.jump(3 * MINUTE);
  assert.equal((await signIn(site.visitor())).status, 303);
});

Deno.test("a crowd of strangers gets one guess each, and does not lock the owner out", async () => {
  await using site = await openSite();
  await member(site, "Amal");
  const guess = (n) => takeGuess(site.services, "Amal", `10.1.0.${n}`);
  for (const n of range(GUESS_RATES.fromAnywhere.burst)) await guess(n);
  assert.equal(await guess(99), null);
  assert.deepEqual((await guess(99)).params, { count: 15 });
  assert.equal((await signIn(site.visitor())).status, 303);
});

Deno.test("one address cannot try name after name", async () => {
  await using services = await openTestServices();
  for (const n of range(ADDRESS_RATES.signIn.burst)) {
    assert.equal(await takeGuess(services, `name ${n}`, "10.0.0.1"), null);
  }
  assert.equal((await takeGuess(services, "one more", "10.0.0.1")).code, "too_many_tries");
  assert.equal(await takeGuess(services, "x".repeat(30_000), "10.0.0.2"), null);
});

Deno.test("a recovery code works once, gives a new one, and signs out the other devices", async () => {
  await using site = await openSite();
  const amal = await member(site, "Amal");
  const recover = (who, code) =>
    who.post("/account/recover", { name: "Amal", code, password: NEW_PASSWORD });
  const replies = await Promise.all(
    range(2).map(() => recover(site.visitor(), CODE.toLowerCase())),
  );
  assert.deepEqual(replies.map(({ status }) => status).sort(), [200, 401]);
  assert.equal(await shownName(amal), undefined);
  assert.equal((await signIn(amal, "Amal", NEW_PASSWORD)).status, 303);

  const given = replies.map(codeIn).find(Boolean);
  const renewed = codeIn(
    await amal.post("/account/security", { act: "code", current: NEW_PASSWORD }),
  );
  assert.equal((await recover(site.visitor(), given)).status, 401);
  assert.equal((await recover(site.visitor(), renewed)).status, 200);
});

Deno.test("changing the password needs the old one, and signs out the other devices", async () => {
  await using site = await openSite();
  const amal = await member(site, "Amal");
  const tablet = await anotherDevice(site, amal);
  const change = (current) =>
    amal.post("/account/security", { act: "password", current, password: NEW_PASSWORD });
  assert.match(alertIn(await change("not the one")), /not your current/);
  assert.equal(await shownName(tablet), "Amal");
  assert.equal((await change(PASSWORD)).status, 303);
  assert.deepEqual([await shownName(amal), await shownName(tablet)], ["Amal", undefined]);
  assert.equal((await signIn(tablet)).status, 401);
  assert.equal((await signIn(tablet, "Amal", NEW_PASSWORD)).status, 303);
});

Deno.test("devices are listed and signed out, by their own account alone", async () => {
  await using site = await openSite();
  const [amal, badr] = [await member(site, "Amal"), await member(site, "Badr")];
  const tablet = await anotherDevice(site, amal, "Safari · iPad");
  const laptop = await anotherDevice(site, amal);
  const asBearer = () =>
    shownName(site.visitor(), { headers: { authorization: `Bearer ${tablet.token}` } });
  assert.match((await amal.get("/account/devices")).text, /This device.*Safari · iPad/s);
  await badr.post("/account/devices", { device: fingerprint(tablet.token) });
  assert.equal(await asBearer(), "Amal");
  await amal.post("/account/devices", { device: fingerprint(tablet.token) });
  assert.deepEqual([await asBearer(), await shownName(laptop)], [undefined, "Amal"]);
  await amal.post("/account/devices", { device: "others" });
  assert.deepEqual([await shownName(amal), await shownName(laptop)], ["Amal", undefined]);
});

Deno.test("the device longest unused gives way to a new one, and an idle one lapses", async () => {
  await using site = await openSite();
  const amal = await member(site, "Amal");
  site.clock.jump(DAY);
  const devices = [];
  for (const _ of range(MAX_DEVICES)) devices.push(await anotherDevice(site, amal));
  assert.equal((await devicesOf(site.services, amal.playerId)).length, MAX_DEVICES);
  assert.equal(await shownName(amal), undefined);
  site.clock.jump(DEVICE_IDLE_MS - DAY);
  await shownName(devices[0]);
  site.clock.jump(DAY);
  assert.deepEqual([await shownName(devices[0]), await shownName(devices[1])], ["Amal", undefined]);
});

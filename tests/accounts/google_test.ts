import assert from "node:assert/strict";
import { FRESH_SIGN_IN_MS, GOOGLE_TRIP_MS } from "@/lib/accounts/limits.ts";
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
  standInGoogle,
  trip,
  wayBack,
} from "./support.ts";

const link = (visitor) => trip(visitor, "/account/security", { act: "link", current: PASSWORD });

Deno.test("without its settings, Google is not offered", async () => {
  await using site = await openSite();
  assert.doesNotMatch((await site.visitor().get("/account/sign-in")).text, /Google/);
  assert.equal((await site.visitor().post("/account/google")).status, 404);
});

Deno.test("Google links to one account, signs in to it, and can be unlinked", async () => {
  await using google = await standInGoogle();
  await using site = await openSite({ env: google.env });
  const [amal, badr] = [await member(site, "Amal"), await member(site, "Badr")];
  assert.equal((await amal.post("/account/security", { act: "link", current: "no" })).status, 403);
  assert.match(alertIn(await trip(amal)), /not the Google account/);
  assert.equal((await link(amal)).location, "/account/security?done=linked");
  assert.match(alertIn(await link(badr)), /another player/);
  const phone = site.visitor();
  await trip(phone);
  assert.equal(await shownName(phone), "Amal");
  await amal.post("/account/security", { act: "unlink", current: PASSWORD });
  assert.equal((await trip(site.visitor())).location, "/account/google/name");
});

Deno.test("a way back that is another's, used, late, refused or wrongly made signs nobody in", async () => {
  await using google = await standInGoogle();
  await using site = await openSite({ env: google.env });
  const guest = site.visitor();
  const path = await wayBack(guest);
  assert.match(alertIn(await site.visitor().get(path)), /another browser/);
  assert.match(alertIn(await guest.get(path.replace("state=", "state=x"))), /Start again/);
  assert.equal((await guest.get(path)).status, 303);
  assert.match(alertIn(await guest.get(path)), /Start again/);

  const late = await wayBack(guest);
  site.clock.jump(GOOGLE_TRIP_MS);
  assert.match(alertIn(await guest.get(late)), /out of time/);
  const denied = (await wayBack(guest)).replace(/code=[^&]*/, "error=access_denied");
  assert.match(alertIn(await guest.get(denied)), /nothing changed/);
  assert.match((await site.visitor().get(denied)).text, /href="\/account\/sign-in">Sign in</);
  for (const claims of [{ nonce: "other" }, { aud: "other" }]) {
    google.claims = claims;
    assert.equal((await trip(guest)).status, 502);
    assert.match(site.services.faults.pop(), /google_sign_in_failed/);
  }
  await guest.post("/account/google/name", { name: "Amal", ...ADULT });
  assert.equal(await profileOf(site.services.kv, guest.playerId), null);
});

Deno.test("a child who comes by Google leaves nothing of theirs", async () => {
  await using google = await standInGoogle();
  await using site = await openSite({ env: google.env });
  const child = site.visitor();
  await trip(child);
  const reply = await child.post("/account/google/name", {
    name: "Lulu",
    year: "2018",
    month: "1",
  });
  assert.equal(reply.status, 403);
  const stored = (await everything(site.services.kv)).join();
  for (const trace of [google.subject, child.playerId, "Lulu"]) assert.ok(!stored.includes(trace));
});

Deno.test("an account with only Google proves itself by signing in again", async () => {
  await using google = await standInGoogle();
  await using site = await openSite({ env: google.env });
  const amal = site.visitor();
  await trip(amal);
  await amal.post("/account/google/name", { name: "Amal", ...ADULT });
  assert.match(alertIn(await amal.post("/account/security", { act: "unlink" })), /password first/);
  assert.equal((await site.visitor().post("/account/sign-in", { name: "Amal" })).status, 401);

  site.clock.jump(FRESH_SIGN_IN_MS + 1);
  assert.match(alertIn(await amal.post("/account/data", { sure: "yes" })), /with Google again/);
  await trip(amal);
  assert.ok(codeIn(await amal.post("/account/security", { act: "password", password: PASSWORD })));
  await amal.post("/account/data", { sure: "yes", current: PASSWORD });
  assert.ok(!(await everything(site.services.kv)).join().includes(google.subject));
});

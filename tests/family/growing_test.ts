import assert from "node:assert/strict";
import { FRESH_SIGN_IN_MS } from "@/lib/accounts/limits.ts";
import { badgesOf } from "@/lib/badges/badges.ts";
import { CHILD_BANDS } from "@/lib/bank/taxonomy.ts";
import { recordResult } from "@/lib/contests/table.ts";
import { totalsOf } from "@/lib/kids/progress.ts";
import { balancesOf } from "@/lib/ledger/ledger.ts";
import { DAY } from "@/lib/platform/clock.ts";
import { range } from "@/lib/platform/list.ts";
import { profileOf } from "@/lib/players/profile.ts";
import {
  ADULT,
  alertIn,
  anotherDevice,
  PASSWORD,
  shownName,
  standInGoogle,
  trip,
} from "../accounts/support.ts";
import { earn, rowsOf } from "../ranking/support.ts";
import { openSite } from "../support/site.ts";
import { openBotSite, openStandIn, SARA } from "../telegram/stand_in.ts";
import {
  answered,
  bornAgo,
  childDevice,
  inFamilyRoom,
  linkCodeIn,
  linkedDevice,
  parent,
  PIN,
  teenager,
  tracesOf,
} from "./support.ts";

const ACCOUNT = { name: "Falcon", password: PASSWORD, pin: PIN };

/** To a moment so many years after the clock's first, on which a new child had a birthday. */
function afterYears({ clock }, years, ms = 0) {
  clock.jump(Date.UTC(2027 + years, 0) + ms - clock.now());
}

Deno.test("a child grows through every band to 13 and 16, and each reward is paid once", async () => {
  await using site = await openSite();
  const { services } = site;
  const device = await childDevice(site, "babys");
  const { id, nickname, family } = device.child;
  const points = () => balancesOf(services.kv, id, ["achievement", "competition"]);
  const badges = async () => (await badgesOf(services.kv, id)).map(({ badge }) => badge);
  for (const [n, band] of CHILD_BANDS.entries()) {
    afterYears(site, 3 * n);
    assert.match((await device.get("/kids")).text, new RegExp(`world-${band}`));
    await answered(site, id, "animals", true);
  }
  afterYears(site, 10, -1);
  await inFamilyRoom(site, device, {
    ...await anotherDevice(site, device.parent),
    playerId: family,
  });
  assert.equal((await device.post("/kids/graduate", ACCOUNT)).location, "/kids");
  assert.deepEqual(await points(), { achievement: 0, competition: 0 });

  afterYears(site, 10);
  assert.equal((await device.get("/kids")).location, "/kids/graduate");
  // Nothing has paid yet, so these fifty race for the reward itself.
  assert.deepEqual(await points(), { achievement: 0, competition: 0 });
  const replies = await Promise.all(range(50).map(() => device.get("/kids/graduate")));
  assert.ok(replies.every(({ status }) => status === 200));
  assert.deepEqual(await points(), { achievement: 500, competition: 0 });
  const graduate = (change) => device.post("/kids/graduate", { ...ACCOUNT, ...change });
  assert.match(alertIn(await graduate({ name: nickname.toUpperCase() })), /childhood nickname/);
  assert.match(alertIn(await graduate({ pin: "1111" })), /not the PIN/);
  await Promise.all(range(2).map(() => graduate({})));
  assert.equal(await shownName(device), "Falcon");
  assert.deepEqual(await points(), { achievement: 500, competition: 0 });
  assert.deepEqual(await badges(), ["jumjum_child"]);
  assert.equal((await totalsOf(services.kv, id)).answers, 3);
  assert.deepEqual(await tracesOf(site, nickname), []);
  assert.equal((await site.visitor().get("/family/honour")).text.match(/Falcon/g).length, 1);
  assert.deepEqual(await rowsOf(services, "all"), []);
  await earn(services, id, { competition: 300 });
  assert.deepEqual(await rowsOf(services, "all"), [["Falcon", 1, 300]]);
  assert.equal((await device.post("/family/teen", { act: "unlink" })).status, 403);

  afterYears(site, 13, -1);
  const [teen, adult] = [
    await anotherDevice(site, device),
    await anotherDevice(site, device.parent),
  ];
  const act = (act) => teen.post("/family/teen", { act, current: PASSWORD });
  assert.match(alertIn(await act("ask")), /once you are 16/);
  afterYears(site, 13);
  assert.match(alertIn(await act("confirm")), /Ask for independence first/);
  await act("ask");
  assert.match((await adult.get("/family/teens")).text, /Falcon.*Has asked for independence/s);
  await Promise.all(range(3).map(() => act("confirm")));
  assert.deepEqual(await points(), { achievement: 1200, competition: 300 });
  assert.deepEqual(await badges(), ["family_grown", "jumjum_child"]);
  assert.match((await teen.get("/family/teen")).text, /yours alone/);
  assert.doesNotMatch((await adult.get("/family/teens")).text, /Falcon/);
  assert.deepEqual(await rowsOf(services, "all"), [["Falcon", 1, 300]]);

  await teen.post("/account/data", { current: PASSWORD, sure: "yes" });
  assert.deepEqual(await tracesOf(site, id), []);
});

Deno.test("turning 13 on a shared tablet leaves it the younger child's", async () => {
  await using site = await openSite();
  const { child: elder, parent: adult } = await childDevice(site, "juniors");
  const { child: younger } = await childDevice(site, "babys", {}, { of: adult });
  const tablet = await linkedDevice(site, adult, [elder.id, younger.id]);
  await tablet.post("/kids/pick", { id: elder.id });
  afterYears(site, 4);
  // Making the account pays too, if the birthday's page has not.
  const [made] = await Promise.all([
    tablet.post("/kids/graduate", ACCOUNT),
    ...range(49).map(() => tablet.get("/kids/graduate")),
  ]);
  assert.match(made.text, /sign in to your account on another/);
  assert.equal((await balancesOf(site.services.kv, elder.id, ["achievement"])).achievement, 500);
  assert.equal(tablet.cookies.get("lamma_device"), undefined);
  assert.equal((await tablet.get("/shop")).location, "/kids");
  const phone = site.visitor();
  await phone.post("/account/sign-in", ACCOUNT);
  assert.equal(await shownName(phone), "Falcon");
});

Deno.test("a teenager is ranked while both sides agree to a link", async () => {
  await using site = await openSite();
  const { services } = site;
  const [adult, teen] = [await parent(site, "Huda"), await teenager(site, "Sami", 14)];
  await earn(services, teen.playerId, { competition: 100 });
  const isRanked = async () => (await rowsOf(services, "all")).length === 1;
  const issue = async () => linkCodeIn(await adult.post("/family/teens", { act: "code" }));
  const send = (act, code = "", who = teen) => who.post("/family/teen", { act, code });
  assert.equal((await teen.get("/family")).location, "/family/teen");
  assert.equal((await teen.post("/family", { sure: "yes", pin: PIN })).status, 403);

  const code = await issue();
  assert.equal((await send("accept", code, await teenager(site, "Older", 16))).status, 409);
  assert.match((await send("look", code)).text, /Huda.*your parent\?.*What the parent sees/s);
  assert.equal(await isRanked(), false);
  await send("accept", code);
  assert.equal(await isRanked(), true);
  assert.match((await adult.get("/family/teens")).text, /Sami/);

  await send("unlink");
  assert.equal(await isRanked(), false);
  assert.match(alertIn(await send("accept", code)), /already been used/);
  await send("accept", await issue());
  await adult.post("/family/teens", { id: teen.playerId });
  assert.equal(await isRanked(), false);

  await send("accept", await issue());
  assert.equal(await isRanked(), true);
  const line = { family: adult.playerId, member: teen.playerId, play: "first" };
  await recordResult(services.kv, line, { rank: 1, score: 100 });
  await adult.post("/account/data", { current: PASSWORD, sure: "yes" });
  assert.equal(await isRanked(), false);
  assert.equal((await profileOf(services.kv, teen.playerId)).hasParent, false);
  assert.deepEqual(await tracesOf(site, adult.playerId), []);
});

Deno.test("with only Google, signing in again sets a PIN and confirms independence", async () => {
  await using google = await standInGoogle();
  await using site = await openSite({ env: google.env });
  const [adult, teen] = [site.visitor(), site.visitor()];
  async function signUp(visitor, name, born) {
    google.subject = name;
    await trip(visitor);
    await visitor.post("/account/google/name", { name, ...born });
  }
  async function signInFrom(visitor, name, path) {
    google.subject = name;
    const [, action] = (await visitor.get(path)).text.match(/action="(\/account\/google[^"]*)/);
    assert.equal((await trip(visitor, action)).location, path);
  }
  await signUp(adult, "Huda", ADULT);
  await adult.post("/family", { sure: "yes", pin: PIN });
  const tablet = await childDevice(site, "kids", {}, { of: adult });
  site.clock.jump(FRESH_SIGN_IN_MS + 1);

  assert.match((await tablet.get("/kids/gate")).text, /Open your account on another device/);
  assert.match(alertIn(await tablet.post("/kids/gate", { act: "reset", pin: "9052" })), /Google/);
  await tablet.post("/kids/gate", { pin: PIN });
  const { text } = await tablet.get("/family/protection");
  assert.match(text, /Open this page on your own/);
  assert.doesNotMatch(text, /account\/google/);
  const setPin = () => adult.post("/family/protection", { act: "pin", pin: "9052" });
  assert.match(alertIn(await setPin()), /with Google again/);
  await signInFrom(adult, "Huda", "/family/protection");
  await setPin();
  assert.equal((await tablet.post("/kids/gate", { pin: "9052" })).location, "/family");

  const [year, month] = bornAgo(site, 15).split("-");
  await signUp(teen, "Sami", { year, month: Number(month) });
  const code = linkCodeIn(await adult.post("/family/teens", { act: "code" }));
  await teen.post("/family/teen", { act: "accept", code });
  afterYears(site, 1);
  await trip(teen);
  site.clock.jump(FRESH_SIGN_IN_MS + 1);
  await teen.post("/family/teen", { act: "ask" });
  const confirm = () => teen.post("/family/teen", { act: "confirm" });
  assert.match(alertIn(await confirm()), /with Google again/);
  await signInFrom(teen, "Sami", "/family/teen");
  await confirm();
  assert.match((await teen.get("/family/teen")).text, /yours alone/);
});

Deno.test("with only Telegram, a new launch sets a PIN", async () => {
  await using standIn = openStandIn();
  await using site = await openBotSite(standIn);
  const adult = await site.launch(SARA);
  await adult.post("/family", { sure: "yes", pin: PIN });
  const tablet = await childDevice(site, "kids", {}, { of: { playerId: adult.player } });
  site.clock.jump(FRESH_SIGN_IN_MS + 1);
  const setPin = (who) => who.post("/family/protection?lang=en", { act: "pin", pin: "9052" });
  assert.match(alertIn(await setPin(adult)), /open it from Telegram/);
  await setPin(await site.launch(SARA));
  assert.equal((await tablet.post("/kids/gate", { pin: "9052" })).location, "/family");
});

Deno.test("someone still supervised at 18 is led to their independence", async () => {
  await using site = await openSite();
  const [adult, teen] = [await parent(site), await teenager(site, "Sami", 15)];
  const code = linkCodeIn(await adult.post("/family/teens", { act: "code" }));
  await teen.post("/family/teen", { act: "accept", code });
  site.clock.jump(4 * 365 * DAY);
  const later = await anotherDevice(site, teen);
  assert.equal((await later.get("/family")).location, "/family/teen");
  await later.post("/family/teen", { act: "ask" });
  await later.post("/family/teen", { act: "confirm", current: PASSWORD });
  assert.match((await later.get("/family")).text, /Start your family/);
});

Deno.test("a profile that has long outgrown the worlds keeps its year in the form", async () => {
  await using site = await openSite();
  const { child, parent: adult } = await childDevice(site, "juniors");
  site.clock.jump(8 * 365 * DAY);
  const { text } = await (await anotherDevice(site, adult)).get(`/family/children/${child.id}`);
  assert.ok(text.includes(`<option value="${child.birthMonth.slice(0, 4)}" selected`));
});

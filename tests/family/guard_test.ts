import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { CHILD_BANDS } from "@/lib/bank/taxonomy.ts";
import { GATE_OPEN_MS } from "@/lib/family/limits.ts";
import { HOUR, MINUTE } from "@/lib/platform/clock.ts";
import { hourOf } from "@/lib/platform/days.ts";
import { range } from "@/lib/platform/list.ts";
import { fingerprint } from "@/lib/platform/secret.ts";
import { keys as staffKeys } from "@/lib/staff/store.ts";
import { alertIn, member, PASSWORD, shownName } from "../accounts/support.ts";
import { openSite } from "../support/site.ts";
import {
  answered,
  childDevice,
  inFamilyRoom,
  linkCodeIn,
  linkedDevice,
  parent,
  PIN,
} from "./support.ts";

/** An address for every route file, with `fill` in place of each parameter. */
function everyPath(fill) {
  return readdirSync("routes", { recursive: true })
    .map((file) => `/${file.replaceAll("\\", "/")}`)
    .filter((file) => /\.tsx?$/.test(file) && !/\/_|\/\(_/.test(file))
    .map((file) =>
      file.replace(/(\/index)?\.tsx?$|\/\(\w+\)/g, "").replace(
        /\[([.\w]+)\]/g,
        (_, n) => fill(n),
      ) ||
      "/"
    );
}

const isChildren = (path) => /^\/kids([/?#]|$)/.test(path);

for (const band of CHILD_BANDS) {
  Deno.test(`no route gives a child of ${band} anything but their world`, async () => {
    await using site = await openSite();
    const [host] = await site.room("quiz", ["Stranger"]);
    const child = await childDevice(site, band, { realWorldTasks: true });
    // Even the sign-in of a parent who owns the site gives nothing on a child's device.
    await site.services.kv.set(staffKeys.role(child.parent.playerId), "owner");
    const token = child.parent.cookies.get("lamma_device");
    child.cookies.set("lamma_device", token);
    const known = { code: host.code, game: "quiz", stage: "1" };
    const paths = everyPath((name) => known[name] ?? child.playerId);
    for (const path of ["/", "/shop", "/duels", "/admin", "/family", `/r/${host.code}`]) {
      assert.ok(paths.includes(path), path);
    }

    for (const path of paths.filter((path) => path !== "/healthz")) {
      const authorization = `Bearer ${token}`;
      const replies = [await child.get(path), await child.post(path, {}, { authorization })];
      for (const { status, location, text, headers } of replies) {
        assert.equal(headers.get("cache-control"), "no-store", path);
        assert.match(headers.get("permissions-policy"), /camera=\(\), microphone=\(\)/, path);
        assert.ok(status < 500 && !text.includes("Stranger"), path);
        if (location) assert.ok(isChildren(location), `${path} leads to ${location}`);
        if (!isChildren(path)) assert.equal(status, path.startsWith("/api/") ? 403 : 303, path);
        for (const [, link] of text.matchAll(/<(?:a|form) [^>]*?(?:href|action)="([^"]*)/g)) {
          assert.ok(isChildren(link) || /^[?#]/.test(link), `${path} links to ${link}`);
        }
      }
      if (path.startsWith("/api/")) {
        assert.equal((await child.get(path, { headers: { upgrade: "websocket" } })).status, 403);
      }
    }
    assert.equal((await host.view()).playerCount, 1);
  });
}

Deno.test("no route shows a child's nickname to a guest or to another parent", async () => {
  await using site = await openSite();
  const device = await childDevice(site, "juniors");
  const { child, parent: own } = device;
  const { code } = await inFamilyRoom(site, device);
  await answered(site, child.id, "animals", true);
  assert.ok((await own.get("/family")).text.includes(child.nickname));
  const other = await childDevice(site, "kids");
  for (const visitor of [site.visitor(), other.parent, other]) {
    for (const path of everyPath((name) => name === "id" ? child.id : code)) {
      for (const query of ["", `?child=${child.id}`]) {
        assert.ok(!(await visitor.get(path + query)).text.includes(child.nickname), path);
      }
    }
  }
});

Deno.test("a handed-over device is the child's until the PIN, in any digits", async () => {
  await using site = await openSite();
  const adult = await parent(site, "Huda");
  const { child } = await childDevice(site, "babys", {}, { of: adult });
  await adult.post("/family/devices", { act: "hand_over", children: child.id });
  assert.equal((await adult.get("/account")).location, "/kids");
  assert.equal((await adult.get("/family/tasks")).location, "/kids/gate");
  const withoutChildCookie = site.visitor();
  withoutChildCookie.cookies.set("lamma_device", adult.cookies.get("lamma_device"));
  assert.equal(await shownName(withoutChildCookie), undefined);

  assert.match(alertIn(await adult.post("/kids/gate", { pin: "1111" })), /not the PIN/);
  await adult.post("/kids/gate", { act: "open", pin: "٤٨٢٧" });
  assert.equal((await adult.get("/family/tasks")).status, 200);
  assert.equal((await adult.get("/shop")).location, "/kids");
  await adult.get("/kids");
  assert.equal((await adult.get("/family")).location, "/kids/gate");
  await adult.post("/kids/gate", { act: "open", pin: PIN });
  site.clock.jump(GATE_OPEN_MS);
  assert.equal((await adult.get("/family")).location, "/kids/gate");

  await adult.post("/kids/gate", { act: "leave", pin: "۴۸۲۷" });
  assert.equal(await shownName(adult), "Huda");
});

Deno.test("behind the PIN, a device takes a sibling, and is unlinked with its sign-in", async () => {
  await using site = await openSite();
  const adult = await parent(site, "Huda");
  const { child: first } = await childDevice(site, "babys", {}, { of: adult });
  const { child: second } = await childDevice(site, "kids", {}, { of: adult });
  const { child: stranger } = await childDevice(site, "kids");
  const handTo = ({ id }) => adult.post("/family/devices", { act: "hand_over", children: id });
  await handTo(first);
  assert.equal((await handTo(second)).location, "/kids/gate");
  await adult.post("/kids/gate", { act: "open", pin: PIN });
  assert.equal((await handTo(stranger)).status, 400);
  assert.equal((await handTo(second)).location, "/kids");
  assert.ok((await adult.get("/kids")).text.includes(second.nickname));
  assert.ok((await adult.get("/kids/pick")).text.includes(first.nickname));

  await adult.post("/kids/gate", { act: "open", pin: PIN });
  const id = fingerprint(adult.cookies.get("lamma_child"));
  await adult.post("/family/devices", { act: "revoke", id });
  assert.equal(await shownName(adult), "Huda");
});

Deno.test("fifty PINs at once are five guesses, and the password sets a new one", async () => {
  await using site = await openSite();
  const child = await childDevice(site, "kids");
  const replies = await Promise.all(
    range(50).map((n) => child.post("/kids/gate", { pin: String(1000 + n) })),
  );
  const count = (status) => replies.filter((reply) => reply.status === status).length;
  assert.deepEqual([count(403), count(429)], [5, 45]);
  assert.match(alertIn(await child.post("/kids/gate", { pin: PIN })), /Too many tries/);
  const reset = (current) => child.post("/kids/gate", { act: "reset", pin: "9052", current });
  assert.equal((await reset("a guess at it")).status, 403);
  assert.equal((await reset(PASSWORD)).status, 303);
  assert.equal((await child.post("/kids/gate", { pin: "9052" })).location, "/family");
});

Deno.test("a link code works once and briefly, and guesses at one run out", async () => {
  await using site = await openSite();
  const { child, parent: adult } = await childDevice(site, "kids");
  const issue = async () =>
    linkCodeIn(await adult.post("/family/devices", { act: "code", children: child.id }));
  let homes = 0;
  const link = (code, address = `10.1.0.${++homes}`) =>
    site.visitor({ address }).post("/kids/link", { code });

  const code = await issue();
  const replies = await Promise.all(range(10).map(() => link(code)));
  assert.equal(replies.filter(({ location }) => location === "/kids").length, 1);
  assert.equal(replies.filter((reply) => /already been used/.test(alertIn(reply))).length, 9);

  const [replaced, late] = [await issue(), await issue()];
  assert.match(alertIn(await link(replaced)), /expired/);
  site.clock.jump(10 * MINUTE);
  assert.match(alertIn(await link(late)), /expired/);
  const wrong = await link("12<b>");
  assert.match(alertIn(wrong), /do not know that code/);
  assert.match(wrong.text, /value="12&lt;b/);
  assert.equal(
    (await link(linkCodeIn(await adult.post("/family/teens", { act: "code" })))).status,
    404,
  );

  const guesses = await Promise.all(range(30).map((n) => link(String(n), "10.2.0.1")));
  assert.equal(guesses.filter(({ status }) => status === 429).length, 20);
});

Deno.test("siblings pick their pictures, and a revoked device keeps no sign-in", async () => {
  await using site = await openSite();
  const adult = await parent(site);
  const children = [];
  for (const band of CHILD_BANDS) {
    children.push((await childDevice(site, band, {}, { of: adult })).child);
  }
  const [baby, kid, junior] = children;
  const tablet = await linkedDevice(site, adult, [baby.id, kid.id]);
  assert.equal((await tablet.get("/kids")).location, "/kids/pick");
  const { text } = await tablet.get("/kids/pick");
  assert.deepEqual(children.map(({ nickname }) => text.includes(nickname)), [true, true, false]);
  assert.equal((await tablet.post("/kids/pick", { id: junior.id })).status, 404);
  await tablet.post("/kids/pick", { id: kid.id });
  assert.ok((await tablet.get("/kids")).text.includes(kid.nickname));

  const aunt = await member(site, "Aunt");
  const code = linkCodeIn(await adult.post("/family/devices", { act: "code", children: kid.id }));
  await aunt.post("/kids/link", { code });
  const ids = [...(await adult.get("/family/devices")).text.matchAll(/name="id" value="([^"]+)/g)];
  await adult.post("/family/devices", { act: "revoke", id: ids.at(-1)[1] });
  assert.equal(await shownName(aunt), undefined);
  assert.ok(!(await aunt.get("/kids")).text.includes(kid.nickname));
  assert.ok((await tablet.get("/kids")).text.includes(kid.nickname));
});

Deno.test("play stops when the day's time is up and in quiet hours, then comes back", async () => {
  await using site = await openSite();
  const child = await childDevice(site, "kids");
  const protect = (fields) =>
    child.parent.post(`/family/protection?child=${child.playerId}`, fields);
  await protect({ dailyMinutes: "15" });
  for (const _ of range(5)) {
    assert.equal((await child.get("/kids")).status, 200);
    site.clock.jump(3 * MINUTE);
  }
  assert.equal((await child.get("/kids")).location, "/kids/later");
  assert.match((await child.get("/kids/later")).text, /all for today/);
  assert.match((await child.parent.get("/family")).text, /Minutes<\/dt><dd>15</);
  site.clock.jump(24 * HOUR);
  assert.equal((await child.get("/kids")).status, 200);

  const hour = hourOf(site.clock.now(), site.services.settings);
  await protect({ quietFrom: hour, quietTo: (hour + 1) % 24 });
  assert.equal((await child.post("/kids", { start: "animals" })).location, "/kids/later");
  site.clock.jump(HOUR);
  assert.equal((await child.get("/kids/later")).location, "/kids");
});

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { ACCESS, accessTo } from "@/lib/admin/sections.ts";
import { openSite } from "../support/site.ts";
import { withRole } from "./people.ts";

const OWNER = ["owner"];
const ADMINS = [...OWNER, "super_admin"];
const EDITORS = [...ADMINS, "content_editor"];
const REVIEWERS = [...ADMINS, "content_reviewer"];
const STAGERS = [...ADMINS, "stage_manager"];
const SUPPORT = [...ADMINS, "player_support"];
const STAFF = [
  ...ADMINS,
  "content_editor",
  "content_reviewer",
  "stage_manager",
  "player_support",
  "analyst",
];

/**
 * Who is let in, written without the app's tables. The most exact line holds: "POST path act",
 * then "METHOD path", then the path, then its nearest parent below `/admin`.
 */
const EXPECTED = {
  "/admin": STAFF,
  "/admin/pools": [...ADMINS, "analyst"],

  "/admin/content": [...EDITORS, "content_reviewer"],
  "/admin/content/new": EDITORS,
  "POST /admin/content/:category/:id": EDITORS,
  "POST /admin/content/:category/:id/versions": EDITORS,
  ...Object.fromEntries(
    ["", "/:category/:id/step"].flatMap((route) =>
      Object.entries({ submit: EDITORS, approve: REVIEWERS, scored_only: OWNER, any_play: OWNER })
        .map(([act, roles]) => [`POST /admin/content${route} ${act}`, roles])
    ),
  ),
  "/admin/review": REVIEWERS,
  "/admin/approve": REVIEWERS,
  "/admin/factory": REVIEWERS,
  "/admin/media": EDITORS,
  "/admin/data": EDITORS,
  "POST /admin/data": OWNER,
  "POST /admin/data remove": ADMINS,

  "/admin/games": STAGERS,
  "/admin/settings": OWNER,
  "/admin/server": OWNER,

  "/admin/stages": STAGERS,
  "/admin/players": SUPPORT,
  "/admin/names": SUPPORT,
  "/admin/fair-play": SUPPORT,
  "/admin/staff": ADMINS,
  "/admin/audit": ADMINS,
};

function expectedFor({ method, pattern, act }) {
  const parts = pattern.split("/");
  const parents = parts.map((_, n) => parts.slice(0, -n).join("/")).filter((path) =>
    path.startsWith("/admin/")
  );
  return [`${method} ${pattern} ${act}`, `${method} ${pattern}`, pattern, ...parents]
    .map((line) => EXPECTED[line]).find(Boolean);
}

/** Every method of every file that the router serves under `/admin`. */
async function served() {
  const files = readdirSync("routes/admin", { recursive: true })
    .map((file) => `admin/${file.replaceAll("\\", "/")}`)
    .filter((file) => /\.tsx?$/.test(file) && !/\/\(?_/.test(file));
  const routes = [];
  for (const file of files) {
    const { handler = {}, default: page } = await import(`../../routes/${file}`);
    assert.equal(typeof handler, "object", `${file} must name its methods`);
    const pattern = `/${file}`.replace(/(\/index)?\.tsx?$/, "").replace(/\/\(.*?\)/g, "").replace(
      /\[(\w+)\]/g,
      ":$1",
    );
    const methods = new Set([...Object.keys(handler), ...page ? ["GET"] : []]);
    routes.push(...[...methods].map((method) => ({ method, pattern })));
  }
  return routes;
}

const ROUTES = await served();

Deno.test("every admin route and method has a permission", () => {
  assert.ok(ROUTES.length >= 15);
  assert.deepEqual(ROUTES.filter(({ method, pattern }) => !ACCESS[pattern]?.[method]), []);
});

Deno.test("an unlisted route does not borrow the line of a parameter beside it", () => {
  assert.equal(accessTo("/admin/players/export", { id: "export" }), ACCESS["/admin/players/:id"]);
  assert.equal(accessTo("/admin/players/export", {}), undefined);
  assert.equal(accessTo("/admin/unlisted", {}), undefined);
});

Deno.test("every page and action lets in its roles, and nobody else", async (t) => {
  await using site = await openSite();
  const people = new Map();
  for (const role of [null, ...STAFF]) people.set(role, await withRole(site, role));
  const calls = ROUTES.flatMap((route) => {
    const needed = ACCESS[route.pattern]?.[route.method];
    return typeof needed === "object"
      ? Object.keys(needed).map((act) => ({ ...route, act }))
      : route;
  });
  for (const call of calls) {
    const { method, pattern, act = "" } = call;
    const name = `${method} ${pattern} ${act}`;
    const path = pattern.replace(/:\w+/g, "nothing");
    const send = (person) => method === "GET" ? person.get(path) : person.post(path, { act });
    const expected = expectedFor(call);
    assert.ok(expected, `this test does not say who may ${name}`);
    assert.match((await send(site.visitor())).location, /^\/account\/sign-in\?next=%2Fadmin/, name);
    for (const [role, person] of people) {
      const { status, headers } = await send(person);
      assert.equal(status !== 403, expected.includes(role), `${name} as ${role}: ${status}`);
      assert.ok(status < 500, `${name} as ${role}: ${status}`);
      assert.equal(headers.get("cache-control"), "no-store", name);
      if (status === 200) assert.equal(headers.get("x-robots-tag"), "noindex", name);
    }
  }

  await t.step("what the table does not list is refused even to the owner", async () => {
    const owner = people.get("owner");
    const acts = (...names) => names.map((act) => ["act", act]);
    for (const fields of [acts(), acts("constructor"), acts("save", "restore")]) {
      assert.equal((await owner.post("/admin/stages", fields)).status, 403);
    }
    for (const method of ["POST", "PUT", "PATCH", "DELETE"]) {
      assert.equal((await owner.get("/admin/audit", { method })).status, 403);
    }
  });

  await t.step("a role's menu holds only what it may open", async () => {
    for (const role of STAFF) {
      const { text } = await people.get(role).get("/admin");
      const menu = text.match(/<nav class="admin-nav.*?<\/nav>/s)[0];
      const paths = new Set(menu.match(/(?<=href=")[^"]+/g));
      for (const pattern of paths) {
        assert.ok(expectedFor({ method: "GET", pattern }).includes(role), pattern);
      }
      if (role === "owner") assert.equal(paths.size, 9);
    }
  });
});

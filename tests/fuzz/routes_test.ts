import assert from "node:assert/strict";
import * as fc from "fast-check";
import { SECOND } from "@/lib/platform/clock.ts";
import { range } from "@/lib/platform/list.ts";
import { seededRandom } from "@/lib/platform/random.ts";
import { openSite } from "../support/site.ts";
import { AWKWARD, junk, ROUNDS, SEED, TOO_LONG } from "./inputs.ts";
import {
  checkpoint,
  explore,
  FIELD_NAMES,
  patternOf,
  PATTERNS,
  people,
  QUERY_NAMES,
} from "./world.ts";

const random = seededRandom(SEED);
const { pick } = random;
const JUNK = await fc.sample(junk, { seed: SEED, numRuns: 200 });
const BAD_ESCAPES = ["%", "%E0%A4%A", "%ff%fe", "%00", "%2F..%2F", "%ED%A0%80"];
const COOKIES = ["guest", "device", "child", "prefs", "counted", "owner"].map((n) => `lamma_${n}`);
const HEADERS = {
  "accept-language": ["*;q=x", "en-;q=,,"],
  "accept": ["application/json"],
  "authorization": ["Bearer", `Bearer ${"a".repeat(32)}`],
  "content-length": ["-1", "99999999999"],
  "content-type": ["multipart/form-data", 'multipart/form-data; boundary="', "application/json"],
  "if-none-match": ["*"],
  "origin": ["null"],
  "range": ["bytes=9-1", "bytes=-0"],
  "referer": ["//"],
  "sec-websocket-protocol": ["bearer."],
  "upgrade": ["websocket"],
  "user-agent": ["Mozilla/5.0 (é"],
  "x-forwarded-proto": ["https"],
};

/** One body that suits each route of the API. */
const SOUND_JSON = {
  ...{ game: "quiz", name: "Nour", settings: {}, id: "a", type: "open", card: 0 },
  ...{ owner: null, items: [], reads: [], issue: 1, seq: 0, marks: [], initData: "" },
};

const awkward = () => pick(random.int(4) === 0 ? TOO_LONG : AWKWARD);
const escaped = () => random.int(5) === 0 ? pick(BAD_ESCAPES) : encodeURIComponent(awkward());
const pairsOf = (names, value) => names.map((name) => [name, value()]);
const some = (names, count) => random.shuffle(names).slice(0, count);

const spoiledJson = () =>
  JSON.stringify({ ...SOUND_JSON, [pick(Object.keys(SOUND_JSON))]: pick(JUNK) });

function multipart(fields, files, isCut) {
  const part = (name, rest) => `--b\r\nContent-Disposition: form-data; name="${name}"${rest}\r\n`;
  const body = fields.map(([name, value]) => part(name, `\r\n\r\n${value}`)).join("") +
    files.map((name) => part(name, `; filename=""\r\n\r\n`)).join("") + "--b--\r\n";
  return {
    method: "POST",
    headers: { "content-type": "multipart/form-data; boundary=b" },
    body: isCut ? body.slice(0, random.int(body.length)) : body,
  };
}

/** Malformed requests for one route. `real` is a path of it that leads somewhere. */
function requestsFor(pattern, real, cookie) {
  const parts = pattern.split("/");
  const withParam = (place, value) => real.split("?")[0].split("/").with(place, value).join("/");
  const query = (names) => names.map((name) => `${name}=${escaped()}`).join("&");
  const headers = Object.fromEntries(
    some(Object.entries(HEADERS), 3).map(([name, values]) => [name, pick([...values, escaped()])]),
  );
  const fields = pairsOf(FIELD_NAMES, () => pick(AWKWARD.slice(TOO_LONG.length)));
  const bodies = [
    { body: new URLSearchParams(fields) },
    { body: JSON.stringify(pick(JUNK)) },
    { body: "[".repeat(20_000), headers },
    multipart(some(fields, 5), ["file"], true),
  ];
  return [
    ...parts.flatMap((part, place) =>
      !part.startsWith("[") ? [] : [
        [withParam(place, encodeURIComponent(pick(TOO_LONG))), { method: pick(["GET", "POST"]) }],
        [withParam(place, escaped()), { method: pick(["GET", "POST"]) }],
      ]
    ),
    [`${real.split("?")[0]}?${query(some(QUERY_NAMES, 12))}`, { headers }],
    [real, {
      method: pick(["HEAD", "HEAD", "PUT", "DELETE", "OPTIONS", "BREW"]),
      headers: { cookie: `${pick(COOKIES)}=${escaped()}; ${cookie}; =;"` },
    }],
    ...pattern.startsWith("/api/")
      ? range(10).map(
        () => [`${real.split("?")[0]}?as=me`, { method: "POST", body: spoiledJson() }],
      )
      : [],
    ...some(bodies, 2).map((init) => [real, { method: "POST", ...init }]),
  ];
}

/** A form as its page gave it, with each of its fields spoiled in turn. */
function spoiled({ method, action, fields, files, isMultipart }) {
  return fields.map(([name], index) => {
    const sent = pick([0, 0, 0, 0, 0, 0, 0, 1])
      ? fields.toSpliced(index, 1)
      : fields.with(index, [name, awkward()]);
    if (method === "GET") return [`${action.split("?")[0]}?${new URLSearchParams(sent)}`, {}];
    if (isMultipart) return [action, multipart(sent, files, false)];
    return [action, { method, body: new URLSearchParams(sent) }];
  });
}

/** A link's query as a form. */
const asForm = (path) => ({
  method: "GET",
  action: path,
  fields: [...new URLSearchParams(path.split("?")[1])],
});

Deno.test("malformed input to any route, from anyone, is no fault", async () => {
  await using site = await openSite();
  const { kv, faults } = site.services;
  const everyone = await people(site);
  const plainPaths = PATTERNS.filter((pattern) => !pattern.includes("["));
  for (const one of everyone) {
    Object.assign(one, await explore(one.visitor, [...one.paths, ...plainPaths]));
    one.cookie = [...one.visitor.cookies].map((pair) => pair.join("=")).join("; ");
  }
  const rewind = await checkpoint(kv);
  const known = everyone.flatMap(({ paths }) => paths);
  const [failures, statuses] = [new Map(), []];

  async function send({ who, cookie }, requests) {
    let isChanged = false;
    for (const [path, init] of requests) {
      const visitor = site.visitor({
        address: `address-${statuses.length}`,
        lang: pick(["ar", "en", "fa"]),
      });
      const { status } = await visitor.get(path, { ...init, headers: { cookie, ...init.headers } });
      statuses.push(status);
      isChanged ||= init.method === "POST" && status < 400;
      const fault = faults.splice(0).join("").slice(0, 900);
      if (status !== 500 && !fault) continue;
      const request = `${who} ${init.method ?? "GET"} ${path} ${init.body ?? ""}`.replace(
        /(.{1,6}?)\1{20,}/g,
        "$1…",
      );
      failures.set(
        `${patternOf(path)} ${fault.slice(0, 60)}`,
        `${request.slice(0, 400)}\n${fault}`,
      );
    }
    return isChanged;
  }

  const forms = new Map(
    everyone.toReversed().flatMap((one) =>
      [...one.forms].map(([shape, form]) => [shape, [one, form]])
    ),
  );
  for (const _ of range(ROUNDS)) {
    for (const pattern of PATTERNS) {
      const isOf = (path) => patternOf(path) === pattern;
      for (const one of everyone) {
        // A route below a known one shares its ids.
        const [above] = pattern.match(/^.*?\]/) ?? [];
        const parent = one.paths.find((path) => patternOf(path) === above)?.split("?")[0];
        const real = one.paths.find(isOf) ?? known.find(isOf) ??
          (parent ? pattern.replace(above, parent) : pattern).replace(/\[.*?\]/g, "1");
        const isChanged = await send(one, requestsFor(pattern, real, one.cookie));
        if (isChanged && one.paths.some(isOf) || pattern.startsWith("/account")) await rewind();
      }
      site.clock.jump(SECOND);
    }
    for (const [one, form] of forms.values()) if (await send(one, spoiled(form))) await rewind();
    for (const one of everyone) await send(one, one.paths.map(asForm).flatMap(spoiled));
  }

  const byClass = Object.entries(
    Object.groupBy(statuses, (status) => `${Math.floor(status / 100)}xx`),
  );
  console.log(
    `${PATTERNS.length} routes, ${forms.size} forms:`,
    ...byClass.map(([name, { length }]) => `${length} ${name}`),
  );
  assert.equal([...failures.values()].join("\n\n"), "");
  assert.ok(PATTERNS.length > 120 && forms.size > 100);
  const [, , owner] = everyone;
  assert.equal((await owner.visitor.get("/admin/server")).status, 200, "the owner stayed one");
});

import assert from "node:assert/strict";
import { z } from "zod";
import { HOUR, MINUTE, SECOND } from "@/lib/platform/clock.ts";
import { type Rate, RateLimit } from "@/lib/platform/rate_limit.ts";
import { baseOf, DEADLINE_MS, Remote, type Reply, UNAVAILABLE } from "@/lib/platform/remote.ts";
import { parseSettings } from "@/lib/platform/settings.ts";
import { StandIn } from "./support/stand_in.ts";
import { openWorld, type World } from "./support/world.ts";

const schema = z.object({ batchcomplete: z.boolean() });
const FINE = { batchcomplete: true };

function caller(
  { services, standIn }: World,
  rate: Rate = { burst: 100, perMinute: 100 },
): (url?: string) => Promise<Reply<unknown>> {
  const remote = new Remote({ ...services, background: services.outside.background }, {
    name: "wiki",
    origins: [standIn.origin],
    limit: new RateLimit(services.clock, rate),
  });
  return (url = `${standIn.origin}/en/`) => remote.json(url, schema);
}

Deno.test("offline turns off a service unless its address is given, and off always does", () => {
  const [online, offline] = [parseSettings({}), parseSettings({ LAMMA_OFFLINE: "1" })];
  assert.equal(baseOf(online, undefined, "public"), "public");
  assert.equal(baseOf(online, "off", "public"), null);
  assert.equal(baseOf(offline, undefined, "public"), null);
  assert.equal(baseOf(offline, "given", "public"), "given");
  assert.throws(() => parseSettings({ LAMMA_COMMONS_API: "commons" }), /LAMMA_COMMONS_API must/);
});

Deno.test("a request names the operator's contact", async () => {
  await using world = await openWorld([]);
  assert.deepEqual(await caller(world)(), FINE);
  assert.equal(world.standIn.calls[0]?.userAgent, "Lamma/1 (host@example.org)");
});

const RESTS: [string, (now: number) => HeadersInit, number][] = [
  ["the seconds that it names", () => ({ "retry-after": "120" }), 2 * MINUTE],
  [
    "until the date that it names",
    (now) => ({ "retry-after": new Date(now + 9000).toUTCString() }),
    9000,
  ],
  ["a minute if it names nothing", () => ({}), MINUTE],
  ["an hour at most", () => ({ "retry-after": "99999999" }), HOUR],
];
for (const [name, headers, restMs] of RESTS) {
  Deno.test(`after a 429 a service rests ${name}`, async () => {
    await using world = await openWorld([]);
    const { standIn, clock } = world;
    const call = caller(world);
    standIn.faults.en = () => new Response("", { status: 429, headers: headers(clock.now()) });
    assert.equal(await call(), UNAVAILABLE);
    delete standIn.faults.en;
    clock.advance(restMs - 1);
    assert.equal(await call(), UNAVAILABLE);
    assert.equal(standIn.calls.length, 1);
    clock.advance(1);
    assert.deepEqual(await call(), FINE);
  });
}

const BROKEN: Record<string, () => Response> = {
  "a 500": () => new Response("", { status: 500 }),
  "an HTML page": () => new Response("<html>Sign in to this Wi-Fi</html>"),
  "cut-off JSON": () => new Response('{"batchcomplete":'),
  "JSON of another shape": () => Response.json([]),
  "an oversized reply": () => Response.json({ ...FINE, padding: "x".repeat(1_000_000) }),
};
for (const [name, reply] of Object.entries(BROKEN)) {
  Deno.test(`${name} is a failure, logged once, with rests that double`, async () => {
    await using world = await openWorld([]);
    const call = caller(world);
    world.standIn.faults.en = reply;
    const callsAfter: number[] = [];
    for (const seconds of [0, 4, 1, 9, 1]) {
      world.clock.advance(seconds * SECOND);
      assert.equal(await call(), UNAVAILABLE);
      callsAfter.push(world.standIn.calls.length);
    }
    assert.deepEqual(callsAfter, [1, 1, 2, 2, 3]);
    assert.deepEqual(world.logged, ["wiki_unavailable"]);
  });
}

Deno.test("a slow service is given up at the deadline", async () => {
  await using world = await openWorld([]);
  const arrived = world.standIn.hold("en");
  const reply = caller(world)();
  await arrived;
  world.clock.advance(DEADLINE_MS);
  assert.equal(await reply, UNAVAILABLE);
});

Deno.test("past its rate, a request waits for its turn, and for a minute at most", async () => {
  await using world = await openWorld([]);
  const { clock, standIn } = world;
  const call = caller(world, { burst: 1, perMinute: 0.5 });
  await call();
  const impatient = call();
  await clock.awaited(SECOND);
  clock.advance(MINUTE);
  assert.equal(await impatient, UNAVAILABLE);
  const patient = call();
  await clock.awaited(SECOND);
  assert.equal(standIn.calls.length, 1);
  clock.advance(MINUTE);
  assert.deepEqual(await patient, FINE);
});

Deno.test("no address or redirect leads to another server", async () => {
  await using world = await openWorld([]);
  await using elsewhere = new StandIn();
  const { standIn } = world;
  const call = caller(world);
  assert.equal(await call(`${elsewhere.origin}/en/`), null);
  standIn.faults.en = () => Response.redirect(`${elsewhere.origin}/en/`);
  assert.equal(await call(), null);
  assert.deepEqual(elsewhere.calls, []);

  standIn.faults.en = () => Response.redirect(`${standIn.origin}/ar/`);
  assert.deepEqual(await call(), FINE);
  standIn.faults.en = (url) => Response.redirect(url);
  assert.equal(await call(), null);
});

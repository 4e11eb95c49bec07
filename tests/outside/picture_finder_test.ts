import assert from "node:assert/strict";
import type { Picture } from "@/lib/bank/question.ts";
import { MISS_KEPT_MS, MOST_PICTURE_BYTES } from "@/lib/pictures/finder.ts";
import type { Search } from "@/lib/pictures/search.ts";
import { FOUND_KEPT_MS, loadPicture } from "@/lib/pictures/store.ts";
import { MINUTE, SECOND } from "@/lib/platform/clock.ts";
import { DEADLINE_MS, type Reply, UNAVAILABLE } from "@/lib/platform/remote.ts";
import { png } from "./support/files.ts";
import { type Responder, StandIn } from "./support/stand_in.ts";
import { openWorld, PICTURE_SERVICES, type World } from "./support/world.ts";

const SAVANNA: Search = {
  words: { ar: "سافانا", en: "Savanna" },
  secrets: ["lion"],
  width: 960,
  pinnedTo: ["Who is the king of the jungle?"],
};

function find({ services }: World, search = SAVANNA): Promise<Reply<Picture>> {
  return services.outside.pictures?.find(search) ?? assert.fail("pictures are off");
}

async function found(world: World, search = SAVANNA): Promise<Picture> {
  const picture = await find(world, search);
  assert(picture !== null && picture !== UNAVAILABLE, "no picture was found");
  return picture;
}

Deno.test("offline, with no address given, there is nothing to ask", async () => {
  await using world = await openWorld([]);
  const { pictures, translator, streams } = world.services.outside;
  assert.deepEqual([pictures, translator, await streams.reachable()], [null, null, []]);
});

const CHAIN = [
  ["ar", ["ar", "ar", "files"], "Ada & Bo · CC BY-SA 4.0 · Wikipedia"],
  ["en", ["ar", "en", "en", "files"], "Ada & Bo · CC BY-SA 4.0 · Wikipedia"],
  ["commons", ["ar", "en", "commons", "files"], "Ada & Bo · CC BY-SA 4.0 · Wikimedia Commons"],
  ["openverse", ["ar", "en", "commons", "openverse", "openverse"], "Cy · CC BY 2.0 · Openverse"],
] as const;
CHAIN.forEach(([first, calls, credit], place) => {
  Deno.test(`the chain stops at ${first} when all before it are empty`, async () => {
    await using world = await openWorld(PICTURE_SERVICES);
    for (const [library] of CHAIN.slice(place)) world.standIn.titles[library] = (words) => [words];
    const picture = await found(world);
    assert.deepEqual(world.standIn.called, calls);
    assert.equal(picture.credit?.text, credit);
    assert.match(picture.src, /^\/pictures\/[\w-]{24}$/);
    assert.deepEqual(await loadPicture(world.services.kv, picture.src.slice(10)), png());
  });
});

Deno.test("the best hit that keeps the secret and has a picture is taken", async () => {
  await using world = await openWorld(["en"]);
  world.standIn.titles.en = () => ["Savanna lions", "Savanna", "Savanna elephant"];
  assert.equal((await found(world)).credit?.href, "https://commons.example/wiki/File:Savanna.png");

  const pages = [{ title: "Dune", index: 1 }];
  world.standIn.faults.en = () => Response.json({ query: { pages } });
  assert.equal(await find(world, { ...SAVANNA, words: { ar: "", en: "Dune" } }), null);
});

Deno.test("a picture is cached until it expires or the question's text is edited", async () => {
  await using world = await openWorld(["ar"]);
  world.standIn.titles.ar = (words) => [words];
  const [first, alongside] = await Promise.all([found(world), found(world)]);
  assert.deepEqual([alongside, await found(world)], [first, first]);
  assert.equal(world.standIn.calls.length, 3);
  assert.notEqual((await found(world, { ...SAVANNA, pinnedTo: ["Edited?"] })).src, first.src);
  world.clock.advance(FOUND_KEPT_MS);
  assert.notEqual((await found(world)).src, first.src);
});

Deno.test("a miss is cached too, for a week", async () => {
  await using world = await openWorld(PICTURE_SERVICES);
  assert.deepEqual([await find(world), await find(world)], [null, null]);
  assert.deepEqual(world.standIn.called, PICTURE_SERVICES);
  world.clock.advance(MISS_KEPT_MS);
  await find(world);
  assert.deepEqual(world.standIn.called, [...PICTURE_SERVICES, ...PICTURE_SERVICES]);
});

const FAULTS: Record<string, Responder> = {
  "a 429": () => new Response("", { status: 429, headers: { "retry-after": "30" } }),
  "a broken reply": () => new Response("<html>"),
  "an error with status 200": () => Response.json({ error: { code: "maxlag" } }),
};
for (const [name, fault] of Object.entries(FAULTS)) {
  Deno.test(`${name} passes the search on, and is not cached as a miss`, async () => {
    await using world = await openWorld(PICTURE_SERVICES);
    const { standIn, clock } = world;
    standIn.faults.ar = fault;
    assert.equal(await find(world), UNAVAILABLE);
    assert.deepEqual(standIn.called, PICTURE_SERVICES);
    delete standIn.faults.ar;
    standIn.titles.ar = (words) => [words];
    clock.advance(MINUTE);
    await found(world);
  });
}

Deno.test("a slow source gives way to the next", async () => {
  await using world = await openWorld(["ar", "en"]);
  world.standIn.titles.en = (words) => [words];
  const arrived = world.standIn.hold("ar");
  const picture = found(world);
  await arrived;
  world.clock.advance(DEADLINE_MS);
  assert.match((await picture).credit?.href ?? "", /Savanna/);
});

const UNUSABLE: Record<string, Responder> = {
  "is too large": () => new Response(png(1000, MOST_PICTURE_BYTES / 1000)),
  "only claims to be one": () =>
    new Response("<html>", { headers: { "content-type": "image/png" } }),
  "is an SVG": () => new Response('<svg xmlns="http://www.w3.org/2000/svg"/>'),
  "is empty": () => new Response(""),
  "is gone": () => new Response("", { status: 404 }),
};
for (const [name, fault] of Object.entries(UNUSABLE)) {
  Deno.test(`a picture that ${name} is passed over`, async () => {
    await using world = await openWorld(["commons", "openverse"]);
    world.standIn.titles.commons = world.standIn.titles.openverse = (words) => [words];
    world.standIn.faults.files = fault;
    assert.match((await found(world)).credit?.text ?? "", /Openverse$/);
  });
}

Deno.test("a picture just under the size limit is stored whole", async () => {
  await using world = await openWorld(["commons"]);
  const large = png(1000, MOST_PICTURE_BYTES / 1000 - 2);
  world.standIn.titles.commons = (words) => [words];
  world.standIn.faults.files = () => new Response(large);
  assert.deepEqual(await loadPicture(world.services.kv, (await found(world)).src.slice(10)), large);
});

Deno.test("a picture that a reply places on another server is not fetched", async () => {
  await using world = await openWorld(["commons"]);
  await using elsewhere = new StandIn();
  const imageinfo = world.standIn.fileInfo("a.png", `${elsewhere.origin}/files/a.png`);
  const pages = [{ title: "File:Savanna.png", imageinfo }];
  world.standIn.faults.commons = () => Response.json({ query: { pages } });
  assert.equal(await find(world), null);
  assert.deepEqual(elsewhere.calls, []);
});

Deno.test("Openverse's mature hits are skipped, and a credit links only to https", async () => {
  await using world = await openWorld(["openverse"]);
  const image = { title: "Savanna", license: "cc0", license_version: "1.0" };
  const results = [
    { ...image, id: "a", creator: "First", mature: true },
    { ...image, id: "b", creator: "Second", foreign_landing_url: "javascript:void(0)" },
  ];
  world.standIn.faults.openverse = ({ pathname }) =>
    pathname.endsWith("/thumb/") ? new Response(png()) : Response.json({ results });
  assert.deepEqual((await found(world)).credit, { text: "Second · CC0 1.0 · Openverse" });
});

Deno.test("with no contact, the Wikimedia sites share one small allowance", async () => {
  await using world = await openWorld(["ar", "en", "commons"], { settings: { LAMMA_CONTACT: "" } });
  await find(world);
  const waiting = find(world, { ...SAVANNA, pinnedTo: ["Another?"] });
  await world.clock.awaited(SECOND);
  assert.equal(world.standIn.calls.length, 3);
  world.clock.advance(MINUTE);
  assert.equal(await waiting, null);
});

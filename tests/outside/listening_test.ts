import assert from "node:assert/strict";
import { readTable } from "@/lib/bank/generated/table.ts";
import { questionLineSchema } from "@/lib/bank/question.ts";
import { STREAMED, type StreamedClip } from "@/lib/bank/streamed.ts";
import { CARD_VALUES, DIFFICULTIES_OF_VALUE } from "@/lib/bank/taxonomy.ts";
import { boardCategories } from "@/lib/board/offer.ts";
import { LANGS } from "@/lib/i18n/lang.ts";
import { PREVIEWS_KEPT_MS } from "@/lib/listening/previews.ts";
import { PROBE_EVERY_MS, type Sound } from "@/lib/listening/streams.ts";
import { at, range } from "@/lib/platform/list.ts";
import type { Reply } from "@/lib/platform/remote.ts";
import { mp3 } from "./support/files.ts";
import type { Responder } from "./support/stand_in.ts";
import { openWorld, startRound, type World } from "./support/world.ts";

const RECITERS = STREAMED.reciters?.() ?? [];
const SINGERS = STREAMED.singers?.() ?? [];

function sound({ services }: World, { line }: StreamedClip): Promise<Reply<Sound>> {
  return services.outside.streams.sound(line.media?.audio?.src ?? "");
}

async function offered({ services }: World): Promise<string[]> {
  const shelves = await boardCategories(services, "en", "host");
  return shelves.flatMap(({ category }) => category.kind === "listening" ? category.id : []);
}

/** What is offered once any probe that is due has come back. */
async function probed(world: World): Promise<string[]> {
  await offered(world);
  await world.services.outside.background.idle();
  return offered(world);
}

Deno.test("there are 49 recitations and 45 songs, for every value, in three languages", () => {
  assert.deepEqual([RECITERS.length, SINGERS.length], [49, 45]);
  const all = [...RECITERS, ...SINGERS];
  assert.equal(new Set(all.map(({ line }) => line.media?.audio?.src)).size, 94);
  assert.equal(new Set(all.map(({ source }) => JSON.stringify(source))).size, 94);
  for (const { line } of all) {
    questionLineSchema.parse(line);
    assert.match(line.media?.audio?.src ?? "", /^\/clips\/[a-z0-9]{8,11}$/);
    for (const lang of LANGS) {
      const { answer, wrong } = line[lang] ?? assert.fail(`${line.id} has no ${lang}`);
      assert.equal(new Set([answer, ...wrong]).size, 4);
    }
  }
  for (const clips of [RECITERS, SINGERS]) {
    for (const levels of CARD_VALUES.map((value) => DIFFICULTIES_OF_VALUE[value])) {
      assert(clips.filter(({ line }) => levels.includes(line.difficulty)).length >= 6);
    }
  }
});

Deno.test("each recitation's number is that of the verse which its explanation names", () => {
  const verses = readTable("surahs").flatMap((row) =>
    range(row.number("verses")).map((n) => `Surah ${row.text("en")}, verse ${n + 1}.`)
  );
  assert.equal(verses.length, 6236);
  for (const { source, line } of RECITERS) {
    assert(source.category === "reciters");
    assert.equal(verses[source.verseNumber - 1], line.en?.explanation);
  }
});

Deno.test("offline, the streamed categories are neither offered nor dealt", async () => {
  await using world = await openWorld([]);
  assert.deepEqual(await probed(world), []);
  await assert.rejects(startRound(world.services, "reciters", "ar"), /no_category/);
  assert.equal(await sound(world, at(RECITERS, 0)), null);
});

Deno.test("the list never waits for a probe, and a verdict is cached", async () => {
  await using world = await openWorld(["quran", "itunes"]);
  const arrived = Promise.all([world.standIn.hold("quran"), world.standIn.hold("itunes")]);
  assert.deepEqual(await offered(world), []);
  await arrived;
  assert.deepEqual(await offered(world), []);
  world.standIn.release();
  assert.deepEqual(await probed(world), ["reciters", "singers"]);
  assert.deepEqual(await probed(world), ["reciters", "singers"]);
  assert.deepEqual(world.standIn.called.toSorted(), ["itunes", "quran"]);
});

const FAULTS: Record<string, Responder> = {
  "a 429": () => new Response("", { status: 429 }),
  "an empty list": () => Response.json({ resultCount: 0, results: [] }),
  "a Wi-Fi's sign-in page": () => new Response("<html>Sign in</html>"),
};
for (const [name, fault] of Object.entries(FAULTS)) {
  Deno.test(`${name} withdraws a streamed category until a probe passes`, async () => {
    await using world = await openWorld(["quran", "itunes"]);
    const { standIn: { faults }, clock } = world;
    assert.equal((await probed(world)).length, 2);
    faults.quran = faults.itunes = fault;
    clock.advance(PROBE_EVERY_MS.reached);
    assert.deepEqual(await probed(world), []);
    faults.quran = faults.itunes = undefined;
    clock.advance(PROBE_EVERY_MS.unreached);
    assert.equal((await probed(world)).length, 2);
  });
}

Deno.test("a verse is fetched once, by bitrate, reciter and number", async () => {
  await using world = await openWorld(["quran"]);
  assert.deepEqual(await sound(world, at(RECITERS, 0)), { bytes: mp3(12) });
  await sound(world, at(RECITERS, 0));
  assert.deepEqual(world.standIn.calls.map(({ url }) => url.pathname), [
    "/quran/quran/audio/128/ar.alafasy/193.mp3",
  ]);
});

Deno.test("one reciter's missing files close neither the category nor another's verses", async () => {
  await using world = await openWorld(["quran"]);
  world.standIn.faults.quran = ({ pathname }) =>
    pathname.includes("alafasy") ? new Response("", { status: 403 }) : new Response(mp3(1));
  assert.deepEqual(await probed(world), ["reciters"]);
  assert.equal(await sound(world, at(RECITERS, 0)), null);
  assert.deepEqual(await sound(world, at(RECITERS, 48)), { bytes: mp3(1) });
});

Deno.test("a preview is a distinct song by the singer alone, on the service's own host", async () => {
  await using world = await openWorld(["itunes"]);
  const { standIn, clock } = world;
  const track = (artistName: string, trackName: string, file: string): Record<string, string> => ({
    artistName,
    trackName,
    previewUrl: `${standIn.origin}/previews/${file}`,
  });
  const results = [
    track("Umm Kulthum Tribute Band", "A", "cover"),
    { ...track("Umm Kulthum", "B", ""), previewUrl: "https://elsewhere.example/b" },
    { artistName: "Umm Kulthum", trackName: "No preview" },
    track("Oum Kalthoum", "C", "first"),
    track("Umm Kulthum", "C (Live)", "again"),
    track("ام كلثوم", "D", "second"),
  ];
  standIn.faults.itunes = () => Response.json({ results });
  const sounds = await Promise.all(SINGERS.slice(0, 3).map((clip) => sound(world, clip)));
  assert.deepEqual(
    sounds.map((one) => one && typeof one === "object" && "url" in one ? one.url : one),
    [`${standIn.origin}/previews/first`, `${standIn.origin}/previews/second`, null],
  );
  assert.equal(standIn.calls.length, 1);
  clock.advance(PREVIEWS_KEPT_MS);
  await sound(world, at(SINGERS, 0));
  assert.equal(standIn.calls.length, 2);
});

Deno.test("a dealt song that the catalogue lacks gives way to one that it has", async () => {
  await using world = await openWorld(["itunes"]);
  const { services, standIn } = world;
  await probed(world);
  const arrived = standIn.hold("itunes");
  const round = await startRound(services, "singers", "en");
  await arrived;
  const singerOfLastCard = async (): Promise<string | undefined> =>
    (await round.state()).deck.cards[5]?.prompt.wordings.en?.answer;
  const missing = await singerOfLastCard();
  standIn.release();
  standIn.faults.itunes = ({ searchParams }) => {
    const artist = searchParams.get("term") ?? "";
    return standIn.songsBy(artist === missing ? "Somebody else" : artist);
  };
  await services.outside.background.idle();
  assert.notEqual(await singerOfLastCard(), missing);

  await round.act({ type: "open", card: 5 });
  assert.doesNotMatch(JSON.stringify(await round.view("en")), /Song|music\.example/);
  await round.act({ type: "reveal", question: 1 });
  const credit = (await round.view("en")).question?.prompt.media.audio?.credit;
  assert.match(credit?.text ?? "", /^Song \d · Provided courtesy of iTunes$/);
});

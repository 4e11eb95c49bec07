import assert from "node:assert/strict";
import { DELIVERY_MS, RETRY_MS } from "@/lib/board/enrich.ts";
import { at } from "@/lib/platform/list.ts";
import { openWorld, type Round, startRound, type World } from "./support/world.ts";

async function pictured(round: Round): Promise<boolean[]> {
  const { cards } = (await round.state()).deck;
  return cards.slice(0, 6).map(({ prompt }) => prompt.media.picture !== undefined);
}

async function worldWithPictures(): Promise<World> {
  const world = await openWorld(["commons"]);
  world.standIn.titles.commons = (words) => [words];
  return world;
}

Deno.test("a round is dealt and played while services hang, and only unopened cards change", async () => {
  await using world = await openWorld(["commons", "translator"]);
  const { services, standIn } = world;
  standIn.titles.commons = (words) => [words];
  const arrived = Promise.all([standIn.hold("commons"), standIn.hold("translator")]);
  const round = await startRound(services, "animals", "en");
  await arrived;
  await round.act({ type: "open", card: 0 });
  const asked = (await round.view("en")).question?.prompt;
  assert.equal(asked?.lang, "ar");

  standIn.release();
  await services.outside.background.idle();
  assert.deepEqual(await pictured(round), [false, true, true, true, true, true]);
  assert.deepEqual((await round.view("en")).question?.prompt, asked);
  assert.deepEqual(world.logged, []);
});

Deno.test("a translated card shows the Arabic beneath, for each reader's language", async () => {
  await using world = await openWorld(["translator"]);
  const round = await startRound(world.services, "animals", "fa");
  await world.services.outside.background.idle();
  const targets = world.standIn.calls.map(({ body }) => JSON.parse(body).target).join(" ");
  assert.equal(targets, "fa fa fa fa fa fa en en en en en en");
  await round.act({ type: "open", card: 0 });
  await round.act({ type: "reveal", question: 1 });
  const { text, original, answer } = (await round.view("en")).question?.prompt ?? assert.fail();
  assert.deepEqual(
    [text, original, answer?.text, answer?.original],
    ["en: من ملك الغابة animals 0؟", "من ملك الغابة animals 0؟", "en: الأسد", "الأسد"],
  );
  assert.equal((await round.view("ar")).question?.prompt.original, undefined);
});

Deno.test("an answer picture's path and every credit appear only at the reveal", async () => {
  await using world = await worldWithPictures();
  const round = await startRound(world.services, "animals", "ar");
  await world.services.outside.background.idle();
  const { picture, answerPicture } = at((await round.state()).deck.cards, 0).prompt.media;
  assert(picture && answerPicture);
  const onBoard = await round.view("ar");
  assert.equal(onBoard.prefetch.length, 6);
  assert(onBoard.prefetch.includes(picture.src));

  await round.act({ type: "open", card: 0 });
  const before = JSON.stringify([onBoard, await round.view("ar")]);
  assert(!before.includes(answerPicture.src));
  assert.doesNotMatch(before, /CC BY|commons/i);
  await round.act({ type: "reveal", question: 1 });
  const { media } = (await round.view("ar")).question?.prompt ?? assert.fail();
  assert.deepEqual(media.answerPicture, answerPicture);
  assert.match(media.picture?.credit?.text ?? "", /CC BY-SA 4.0/);
});

Deno.test("a second round takes its pictures from the cache", async () => {
  await using world = await worldWithPictures();
  await startRound(world.services, "animals", "ar");
  await world.services.outside.background.idle();
  const calls = world.standIn.calls.length;
  const again = await startRound(world.services, "animals", "ar");
  await world.services.outside.background.idle();
  assert.deepEqual(await pictured(again), Array(6).fill(true));
  assert.equal(world.standIn.calls.length, calls);
});

Deno.test("what has been found is delivered while the rest is still awaited", async () => {
  await using world = await worldWithPictures();
  const { services, standIn, clock } = world;
  const secondSearch = new Promise<void>((arrived) => {
    standIn.titles.commons = (words) => {
      if (standIn.calls.length === 1) standIn.hold("commons").then(arrived);
      return [words];
    };
  });
  const round = await startRound(services, "animals", "ar");
  await secondSearch;
  clock.advance(DELIVERY_MS);
  assert.deepEqual(await pictured(round), [true, false, false, false, false, false]);
});

Deno.test("after a 429 the round's pictures are tried again", async () => {
  await using world = await worldWithPictures();
  const { services, standIn, clock } = world;
  standIn.faults.commons = () => new Response("", { status: 429 });
  const round = await startRound(services, "animals", "ar");
  await clock.awaited(at(RETRY_MS, 0));
  assert.equal(standIn.calls.length, 1);
  delete standIn.faults.commons;
  clock.advance(at(RETRY_MS, 0));
  await services.outside.background.idle();
  assert.deepEqual(await pictured(round), Array(6).fill(true));
});

Deno.test("a round that has finished asks for nothing more", async () => {
  await using world = await worldWithPictures();
  const arrived = world.standIn.hold("commons");
  const round = await startRound(world.services, "animals", "ar");
  await arrived;
  await round.act({ type: "host_card", team: 0, card: "bonus" });
  await round.act({ type: "finish" });
  world.standIn.release();
  await world.services.outside.background.idle();
  assert.deepEqual(world.standIn.called, ["commons", "files"]);
});

Deno.test("closing ends a hanging request and a wait to retry, with the clock standing still", async () => {
  await using world = await openWorld(["commons", "translator"]);
  const { services, standIn, clock } = world;
  standIn.faults.translator = () => new Response("", { status: 500 });
  const arrived = standIn.hold("commons");
  await startRound(services, "animals", "en");
  await Promise.all([arrived, clock.awaited(at(RETRY_MS, 0))]);
  await services.close();
  assert.deepEqual(standIn.called.toSorted(), ["commons", "translator"]);
  assert.deepEqual(world.logged, ["translator_unavailable"]);
});

// Playing without a mouse, without the screen, without sound, and on a thin line.
import assert from "node:assert/strict";
import { readCountries } from "@/lib/bank/generated/countries.ts";
import { countriesWithFlags, flagPath } from "@/lib/bank/generated/flags.ts";
import { openRound } from "../board/support.ts";
import { browserTest, codeOf, inPhase, isLive, PHONE, TV } from "../support/browser.ts";
import { BY_KEYS, hasFocusOn, isTold, seatAtKeys } from "./plays/by_keys.ts";

const PAGE_LIMITS = {
  home: { all: 80_000, script: 12_000 },
  game: { all: 130_000, script: 35_000 },
};

async function quizByKeys({ site, device }) {
  const page = await device(PHONE);
  await page.clock.install();
  await page.goto("/");
  await page.locator("[name=bots]").press("Enter");
  await isLive(page);
  const region = await page.locator(".announcer").elementHandle();
  const { deck: { cards: [{ prompt, correct }] } } = await site.stateOf(codeOf(page));
  await isTold(page, prompt.wordings.en.text);
  await hasFocusOn(page, "main");
  await page.clock.fastForward(10_000);
  await isTold(page, "Ten seconds left");

  await page.keyboard.press("ArrowDown");
  await hasFocusOn(page, ".option");
  await page.keyboard.press(`Digit${correct + 1}`);
  await isTold(page, "Your answer is in.");
  await hasFocusOn(page, "main");
  site.clock.jump(20_000);
  assert.equal((await site.stateOf(codeOf(page))).phase, "reveal");
  await isTold(page, "Right!");
  await isTold(page, `The right answer: ${prompt.wordings.en.answer}`);
  await page.keyboard.press("Enter");
  await isTold(page, "Question 2");
  assert.ok(await region.evaluate((node) => node.isConnected));
}

async function hostsBoard({ site, device }) {
  const [page, host] = [await device(TV), site.visitor()];
  const { code } = await openRound(site, host);
  await page.context().addCookies([{
    name: "lamma_guest",
    value: host.secret,
    domain: "lamma.test",
    path: "/",
  }]);
  await page.addInitScript(() => {
    globalThis.notes = 0;
    const { start } = AudioScheduledSourceNode.prototype;
    AudioScheduledSourceNode.prototype.start = function (...when) {
      globalThis.notes++;
      start.apply(this, when);
    };
  });
  await page.goto(`/r/${code}`);
  await isLive(page);
  return page;
}

async function playCardByKeys(site, page, card) {
  await hasFocusOn(page, ".card");
  await page.keyboard.press("Enter");
  const { text, answer } = (await site.stateOf(codeOf(page))).deck.cards[card].prompt.wordings.en;
  await isTold(page, text);
  await page.keyboard.press("Space");
  await isTold(page, `The answer: ${answer}`);
  await hasFocusOn(page, ".ruling button");
  await page.keyboard.press("Enter");
  await inPhase(page, "board");
}

/** The bytes of a page and of all that it has loaded, as they were sent. */
async function weigh(page, path) {
  await page.goto(path);
  if (path !== "/") await isLive(page);
  return page.evaluate(async () => {
    await document.fonts.ready;
    const files = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
    const sum = (files) => files.reduce((sum, file) => sum + file.encodedBodySize, 0);
    return {
      all: sum(files),
      script: sum(files.filter(({ name }) => /\.js\b/.test(name))),
      picture: sum(files.filter(({ name }) => name.includes("/media/"))),
    };
  });
}

function assertWithin(weight, limit, what) {
  assert.ok(weight.all > 20_000, `${what} was not weighed`);
  assert.ok(
    weight.all <= limit.all && weight.script <= limit.script,
    `${what}: ${JSON.stringify(weight)}`,
  );
}

async function heaviestFlag(site) {
  const info = { remoteAddr: { transport: "tcp", hostname: "10.0.0.1", port: 1 } };
  const sizes = await Promise.all(
    countriesWithFlags(readCountries()).map(async (country) => {
      const headers = { "accept-encoding": "gzip" };
      const response = await site.handle(
        new Request(`http://lamma.test${flagPath(country)}`, { headers }),
        info,
      );
      assert.equal(response.status, 200);
      return (await response.arrayBuffer()).byteLength;
    }),
  );
  return Math.max(...sizes);
}

/** In Persian, whose font is the heaviest, and over plain HTTP, where there is only gzip. */
async function pageWeights({ site, device }) {
  const page = await device({ ...PHONE, lang: "fa", serviceWorkers: "block" });
  assertWithin(await weigh(page, "/"), PAGE_LIMITS.home, "home");
  for (const game of ["quiz", "outsider", "bluff", "likely", "draw"]) {
    const { location } = await site.visitor({ lang: "fa" }).post(`/play/${game}`, { bots: 1 });
    assertWithin(await weigh(page, location.replace("/r/", "/tv/")), PAGE_LIMITS.game, game);
  }
  const round = await openRound(site, site.visitor({ lang: "fa" }));
  await round.press({ type: "open", card: 0 });
  const { all, script, picture } = await weigh(page, `/tv/${round.code}`);
  assert.ok(picture > 0 && script > 0);
  assertWithin(
    { all: all - picture + await heaviestFlag(site), script },
    PAGE_LIMITS.game,
    "the heaviest flag",
  );
}

browserTest("rooms are open to everyone", async ({ site, device, t }) => {
  await t.step(
    "a quiz starts at one key, is played by keys, and is told to a screen reader",
    () => quizByKeys({ site, device }),
  );

  for (const [game, play] of Object.entries(BY_KEYS)) {
    await t.step(`so is a round of ${game}`, async () => {
      const table = await seatAtKeys({ site, device }, game);
      await play(table);
      await table.page.context().close();
    });
  }

  const board = await hostsBoard({ site, device });
  await t.step("so is the board", async () => {
    await playCardByKeys(site, board, 0);
    await isTold(board, "Reds: 100. Blues: 0.");
  });

  await t.step("the mute button silences a room, and is remembered", async () => {
    await board.waitForFunction(() => globalThis.notes > 0);
    const mute = board.getByRole("button", { name: "Sound effects" });
    await Promise.all([board.waitForResponse(/settings/), mute.press("Enter")]);
    const before = await board.evaluate(() => globalThis.notes);
    await board.locator("button.card").first().focus();
    await playCardByKeys(site, board, 1);
    assert.equal(await board.evaluate(() => globalThis.notes), before);
    await board.reload();
    assert.equal(await mute.getAttribute("aria-pressed"), "false");
  });

  await t.step("pages keep within their weight", () => pageWeights({ site, device }));
});

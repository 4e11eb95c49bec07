// Offline play in Chromium, against a server that is really stopped and started.
import assert from "node:assert/strict";
import { journeyOf } from "@/lib/adventure/progress.ts";
import { historyOf } from "@/lib/board/history.ts";
import { entriesOf } from "@/lib/ledger/ledger.ts";
import { MIND_GAMES } from "@/lib/mind/games.ts";
import { progressOf } from "@/lib/mind/saved.ts";
import { anotherDevice, member } from "../accounts/support.ts";
import { inSyncState, playLamha, playSquares, solveDots } from "../mind/support.ts";
import { solveSearch, solveWords } from "../mind/words_support.ts";
import { assertSound, inPhase } from "../support/browser.ts";
import {
  answerStage,
  downloadOne,
  downloadShelf,
  isControlled,
  keptOnDevice,
  keptPaths,
  openDownloads,
  playCard,
  press,
  ruleOn,
  until,
} from "./support.ts";
import { offlineTest } from "./browser.ts";

const MIND = {
  lamha: playLamha,
  squares: playSquares,
  dots: solveDots,
  words: solveWords,
  search: solveSearch,
};

async function playRound(page) {
  await page.locator("[name=team]").first().fill("Eagles");
  await page.locator("[name=mode][value=surprises]").check({ force: true });
  await page.locator("[value=start]").click();
  assert.match(await page.locator(".setup .problem").innerText(), /6/);
  assert.equal(await page.locator("[name=team]").first().inputValue(), "Eagles");
  await page.locator("[name=category][value=flags]").check({ force: true });
  await page.locator("[value=random]").click();
  await page.locator("[value=start]").click();
  await inPhase(page, "board");
  await page.locator('[name=sound][aria-pressed="false"]').waitFor();

  await press(page, { type: "open", card: 5 }, "question");
  await page.locator(`button[value*="two_answers"]`).click();
  const pair = await page.locator(".two-answers").innerText();
  await until(async () => (await keptOnDevice(page, "offline/round")).moves.length === 2);
  await page.reload();
  assert.equal(await page.locator(".two-answers").innerText(), pair);
  await until(() => page.locator(".picture img").evaluate((image) => image.naturalWidth > 0));
  await page.clock.fastForward(61_000);
  await page.locator(".question-head .toned", { hasText: "Stars" }).waitFor();
  await page.locator(".announcer", { hasText: "Passed to" }).waitFor({ state: "attached" });
  await ruleOn(page, 1);
  await press(page, { type: "undo" }, "reveal");
  await page.locator(`.ruling button[value$='"team":0}']`).click();

  let right = 1;
  for (let card = 11; await page.locator(".wheel-scene").count() === 0; card += 6, right++) {
    await playCard(page, card, 0);
  }
  await press(page, { type: "spin" });
  await press(page, { type: "ask" }, "question");
  await ruleOn(page, null);
  if (await page.locator(".wheel-scene").count() > 0) await press(page, { type: "skip_wheel" });
  await page.locator("[data-menu]").click();
  await page.locator(".confirm summary").click();
  await press(page, { type: "finish" }, "finished");
  assert.match(await page.locator(".ending h2").innerText(), /Eagles/);
  return right;
}

offlineTest("every game plays with the server stopped, and arrives exactly once", async (world) => {
  const { site: { services: { kv } }, site, server, device, t } = world;
  const amal = await member(site, "Amal");
  const [phone, tablet] = [await device(amal), await device(await anotherDevice(site, amal))];
  let rightCards;

  await t.step("nothing but the offline home is kept until it is opened or asked for", async () => {
    await isControlled(phone);
    assert.deepEqual(await keptPaths(phone), ["/offline"]);
    await phone.goto("/mind/dots");
    await until(async () => (await keptPaths(phone)).includes("/mind/dots"));
    await phone.goto("/");
    await phone.locator('a[href="/offline"]').click();
    await downloadOne(phone, "flags");
    for (const shelf of ["bullseye", "brain"]) await downloadShelf(phone, shelf);
    for (const stage of [1, 2]) await downloadOne(phone, stage);
    await isControlled(tablet);
    await openDownloads(tablet);
    await downloadOne(tablet, 1);
  });

  await t.step("the home address and any other page give the offline home", async () => {
    await server.stop();
    for (const path of ["/leaderboards", "/"]) {
      await phone.goto(path);
      await phone.locator(".no-network").waitFor();
      await until(async () => await phone.locator(".ready a").count() === 7);
    }
    await assertSound(phone);
  });

  await t.step("the five mind games", async () => {
    for (const [id, play] of Object.entries(MIND)) {
      await phone.goto(`/mind/${id}`);
      await play(phone);
      const { best } = MIND_GAMES.find((game) => game.id === id);
      await until(async () => {
        const progress = await keptOnDevice(phone, `mind/${id}`);
        return progress && best(progress) !== null;
      }, id);
      await inSyncState(phone, "offline");
    }
  });

  await t.step("muting lasts from page to page", async () => {
    await phone.locator('header [aria-pressed="true"]').click();
    await phone.goto("/mind/dots");
    await phone.locator('header [aria-pressed="false"]').waitFor();
  });

  await t.step("a board round, through a reload, an undo and the wheel", async () => {
    await openDownloads(phone);
    await phone.locator('.ready a[href="/offline/board"]').click();
    rightCards = await playRound(phone);
    await inSyncState(phone, "offline");
    await until(async () =>
      (await keptOnDevice(phone, "offline/round")).moves.at(-1)[1]?.type === "finish"
    );
  });

  await t.step("two stages on one device, and the first of them on another", async () => {
    for (const page of [phone, tablet]) {
      await page.goto("/offline/adventure");
      await page.locator(".stage-list .primary").click();
    }
    await phone.locator('.solo-sound[aria-pressed="false"]').waitFor();
    await answerStage(phone, "rw");
    await until(async () => (await keptOnDevice(phone, "offline/run")).run.attempt.turn === 3);
    await phone.reload();
    await answerStage(phone, "rrr");
    assert.equal(await phone.locator(".stars .is-won").count(), 2);
    await phone.locator(".solo-card .primary").click();
    await phone.locator(".stage-list .primary").click();
    await answerStage(phone, "rrrrr");
    await answerStage(tablet, "rrrrr");
    await until(async () => await keptOnDevice(tablet, "offline/stage/1") === null);
    await tablet.goto("about:blank");
  });

  await t.step("the first reply is lost, and the other device comes in between", async () => {
    let lost = 0;
    server.through = async (request, handle) => {
      const response = await handle(request);
      const isPhone = request.headers.get("cookie")?.includes(amal.cookies.get("lamma_device"));
      if (!request.url.includes("/api/sync") || !isPhone) return response;
      lost++;
      return new Response((await response.text()).slice(0, 20), response);
    };
    server.start();
    await openDownloads(phone);
    await until(() => lost > 0);
    await openDownloads(tablet);
    await inSyncState(tablet, "saved");
    server.through = (request, handle) => handle(request);
    await phone.reload();
    await inSyncState(phone, "saved");

    const amounts = async (account) =>
      (await entriesOf(kv, amal.playerId, account)).map(({ amount }) => amount);
    assert.deepEqual((await journeyOf(kv, amal.playerId)).stars, [3, 3]);
    assert.deepEqual(await amounts("achievement"), [3, 6, 3]);
    assert.deepEqual(await amounts("hearts"), [4 - 2 + 3, 3]);
    assert.deepEqual(await amounts("competition"), []);
    assert.deepEqual(await amounts("shop"), [rightCards]);
    const { rounds } = await historyOf(kv, amal.playerId);
    assert.deepEqual(rounds.map(({ teams }) => teams[0].name), ["Eagles"]);
    for (const game of MIND_GAMES.filter(({ id }) => id in MIND)) {
      const progress = await progressOf(kv, amal.playerId, game);
      assert.notEqual(game.best(progress), null, game.id);
      assert.deepEqual(progress, await keptOnDevice(phone, `mind/${game.id}`), game.id);
    }
  });
});

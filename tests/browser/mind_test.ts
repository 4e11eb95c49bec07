import assert from "node:assert/strict";
import { DOTS } from "@/lib/mind/dots/progress.ts";
import { LAMHA } from "@/lib/mind/lamha/progress.ts";
import { PAPER } from "@/lib/mind/paper/progress.ts";
import { progressOf } from "@/lib/mind/saved.ts";
import { hidingPlaces } from "@/lib/mind/search/rules.ts";
import { SQUARES } from "@/lib/mind/squares/progress.ts";
import { MINUTE } from "@/lib/platform/clock.ts";
import { fingerprint } from "@/lib/platform/secret.ts";
import { keys as staffKeys } from "@/lib/staff/store.ts";
import { member } from "../accounts/support.ts";
import {
  answerLamha,
  drawDots,
  hurryTo,
  inSyncState,
  playSquares,
  pressPrimary,
  shownDots,
  solveDots,
  solveDotsByKeys,
  startByKeys,
  watchLamha,
} from "../mind/support.ts";
import {
  dragWords,
  findByKeys,
  shownPaper,
  shownSearch,
  solveWordsByKeys,
  startPaper,
} from "../mind/words_support.ts";
import { assertFits, assertSound, browserTest, PHONE, TV } from "../support/browser.ts";

const KB = 1000;

function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

browserTest("mind games", async ({ site, device, t }) => {
  const phone = await device({ ...PHONE, lang: "ar" });
  const laptop = await device(TV);
  for (const page of [phone, laptop]) await page.clock.install();
  const stored = async (page, game) => {
    const { value } = (await page.context().cookies()).find(({ name }) => name === "lamma_guest");
    return progressOf(site.services.kv, fingerprint(value), game);
  };
  const result = async (page) => {
    await hurryTo(page, ".mind-result");
    return page.locator(".mind-result").innerText();
  };

  await t.step("a first load is at most 150 KB, with 40 KB of script", async () => {
    for (const game of ["lamha", "dots", "squares", "words", "search", "paper"]) {
      const page = await device({ ...PHONE, lang: "ar" });
      await page.goto(`/mind/${game}`);
      await inSyncState(page, "saved");
      const sizes = await page.evaluate(() =>
        performance.getEntries().map(({ name, transferSize = 0 }) => [name, transferSize])
      );
      const total = (pattern) =>
        sizes.reduce((sum, [name, size]) => pattern.test(name) ? sum + size : sum, 0);
      assert.ok(total(/\.js$/) > 5 * KB && total(/\.js$/) <= 40 * KB, game);
      assert.ok(total(/./) <= 150 * KB, game);
      await page.context().close();
    }
  });

  await t.step("dots is reached from home, and solved by finger and by keys", async () => {
    await phone.goto("/");
    await phone.locator('a[href="/mind/dots"]').click();
    assert.equal(await solveDots(phone), 1);
    await result(phone);
    await phone.keyboard.press("Enter");
    await phone.locator(".dots-board").waitFor();
    await assertSound(phone);
    await solveDotsByKeys(phone);
    assert.match(await result(phone), /رقم قياسي/);
    await inSyncState(phone, "saved");
    const { points, sessions } = await stored(phone, DOTS);
    assert.deepEqual([points.length, sessions[0][1]], [2, points[0] + points[1]]);
  });

  await t.step("a hint costs a quarter, and ten minutes end a session", async () => {
    await laptop.goto("/mind/dots");
    await pressPrimary(laptop);
    await laptop.locator("[data-hint]").click();
    await laptop.clock.fastForward(2 * MINUTE);
    await laptop.locator("[role=timer]", { hasText: /^[78]:/ }).waitFor();
    const { size, lines } = await shownDots(laptop);
    const hinted = lines.toSorted((a, b) => b.length - a.length)[0];
    await drawDots(laptop, size, lines.filter((line) => line !== hinted));
    assert.match(await result(laptop), /188 points/);
    await pressPrimary(laptop);
    await laptop.locator(".dots-board").waitFor();
    await laptop.clock.fastForward(9 * MINUTE);
    assert.match(await result(laptop), /Time is up/);
    await pressPrimary(laptop);
    assert.equal((await shownDots(laptop)).number, 2);
  });

  await t.step("a lamha session drops the trial that was hidden, and counts thirty", async () => {
    await laptop.goto("/mind/lamha");
    await watchLamha(laptop);
    await pressPrimary(laptop);
    await answerLamha(laptop, { byKeys: true });
    await hurryTo(laptop, '.lamha[data-trial="2"]');
    await setHidden(laptop, true);
    await setHidden(laptop, false);
    await laptop.locator('.lamha[data-step="paused"][data-trial="2"] .primary').click();
    for (let trial = 2; trial <= 30; trial++) await answerLamha(laptop, { isRight: trial % 4 > 0 });
    assert.match(await result(laptop), /23 of 30/);
    await inSyncState(laptop, "saved");
    assert.match(await result(laptop), new RegExp(`${(await stored(laptop, LAMHA)).best} ms`));
  });

  await t.step("the word games are solved with no pointer, from their start cards", async () => {
    const page = await device(TV);
    await page.goto("/mind/words");
    await startByKeys(page);
    await solveWordsByKeys(page);
    await page.locator(".mind-result .primary:focus").waitFor();
    await page.goto("/mind/search");
    await startByKeys(page);
    await findByKeys(page, await shownSearch(page));
    await page.locator(".mind-result .primary:focus").waitFor();
    await page.goto("/mind/paper");
    await startByKeys(page);
    await findByKeys(page, await shownPaper(page));
    await page.locator("[data-result]").waitFor();
    await page.context().close();
  });

  await t.step("the words found in today's paper outlast a look at a back issue", async () => {
    await laptop.goto("/mind/paper");
    const today = await startPaper(laptop);
    await dragWords(laptop, hidingPlaces(today).slice(0, 2));
    for (const issue of [1, today.issue]) {
      await laptop.getByRole("button", { name: "Front page" }).click();
      await laptop.locator("#issue").selectOption(String(issue));
      await laptop.locator(`[data-cover="${issue}"]`).waitFor();
      await startPaper(laptop);
    }
    assert.deepEqual(
      await laptop.locator(".hunt-words s").allInnerTexts(),
      today.words.slice(0, 2),
    );
  });

  await t.step("a code joins two devices, and the hall shows the best of both", async () => {
    await phone.goto("/mind");
    await laptop.goto("/mind");
    await laptop.locator("[name=code]").fill(await phone.locator(".progress-code bdo").innerText());
    await laptop.keyboard.press("Enter");
    await laptop.locator(".notice").waitFor();
    await laptop.locator('a[href="/mind/dots"] [data-best="2"]').waitFor();
    await phone.reload();
    await phone.locator('.curve[data-game="lamha"] .chart').waitFor();
    await phone.setViewportSize({ width: 320, height: 640 });
    await assertSound(phone);
  });

  await t.step("devices in conflict agree, though a reply is lost on the way", async () => {
    for (const page of [phone, laptop]) {
      await page.goto("/mind/squares");
      await inSyncState(page, "saved");
      await page.context().setOffline(true);
    }
    await playSquares(phone, { right: 2 });
    await playSquares(laptop, { way: "backwards", byKeys: true });
    await assertFits(phone);
    for (const page of [phone, laptop]) await inSyncState(page, "offline");

    await phone.addInitScript(() => {
      const plain = fetch;
      globalThis.fetch = async (...request) => {
        const response = await plain(...request);
        if (globalThis.isMended) return response;
        throw new TypeError("the connection dropped");
      };
    });
    await phone.goto("about:blank");
    await phone.context().setOffline(false);
    await phone.goto("/mind/squares");
    await inSyncState(phone, "offline");
    assert.equal((await stored(phone, SQUARES)).forwards.best, 4);
    await laptop.context().setOffline(false);
    await inSyncState(laptop, "saved");
    await phone.evaluate(() => globalThis.isMended = true);
    await hurryTo(phone, '[data-sync="saved"]');
    await phone.locator('[data-way="backwards"]', { hasText: "٣" }).waitFor();
    await laptop.locator('[data-way="forwards"]', { hasText: "4" }).waitFor();
    const { forwards, backwards } = await stored(laptop, SQUARES);
    assert.deepEqual([forwards.sessions.length, backwards.sessions.length], [1, 1]);
  });

  await t.step("with storage blocked a game plays, and says that it cannot save", async () => {
    const page = await device(TV);
    await page.addInitScript(() =>
      Object.defineProperty(globalThis, "indexedDB", {
        get() {
          throw new DOMException("blocked", "SecurityError");
        },
      })
    );
    await page.goto("/mind/dots");
    await inSyncState(page, "cannot_save");
    assert.equal(await solveDots(page), 1);
    assert.equal(await solveDots(page), 2);
    await inSyncState(page, "cannot_save");
  });

  await t.step("the owner's jump is not saved, and sign-out shows nothing of theirs", async () => {
    const owner = await member(site, "Amal");
    await site.services.kv.set(staffKeys.role(owner.playerId), "owner");
    const value = owner.cookies.get("lamma_device");
    const page = await device(TV);
    await page.goto("/healthz");
    await page.context().addCookies([{ name: "lamma_device", value, url: page.url() }]);
    await page.goto("/admin/games/levels");
    await page.locator('a[href="/mind/dots?level=1"]').click();
    const { size, lines } = await shownDots(page);
    await drawDots(page, size, lines);
    await page.locator(".dots[data-solved], .mind-result").waitFor();
    await page.goto("/mind/paper?level=700");
    await dragWords(page, hidingPlaces(await shownPaper(page)));
    await page.locator(".mind-result").waitFor();
    assert.deepEqual(await progressOf(site.services.kv, owner.playerId, PAPER), PAPER.empty);
    await page.goto("/mind/dots");
    await inSyncState(page, "saved");
    assert.equal(await solveDots(page), 1);
    await page.locator(".mind-result").waitFor();
    await page.evaluate(() => fetch("/account/sign-out", { method: "POST" }));
    await setHidden(page, false);
    await page.locator(".primary:enabled", { hasText: "Play level 1" }).waitFor();
  });
});

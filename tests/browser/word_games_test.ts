import assert from "node:assert/strict";
import { placeOf } from "@/lib/mind/arabic/grid.ts";
import { canSpell, tilesOf } from "@/lib/mind/arabic/letters.ts";
import { copyKey } from "@/lib/mind/copies.ts";
import { progressOf } from "@/lib/mind/saved.ts";
import { SEARCH } from "@/lib/mind/search/progress.ts";
import { hidingPlaces } from "@/lib/mind/search/rules.ts";
import { starsOf, WORDS } from "@/lib/mind/words/progress.ts";
import { bonusWords } from "@/lib/mind/words/rules.ts";
import { SECOND } from "@/lib/platform/clock.ts";
import { keys as staffKeys } from "@/lib/staff/store.ts";
import { member } from "../accounts/support.ts";
import { inSyncState, pressPrimary } from "../mind/support.ts";
import {
  dragWords,
  shownBoard,
  shownSearch,
  solvePaper,
  solveSearch,
  solveWords,
  startPaper,
  swipeWord,
} from "../mind/words_support.ts";
import { assertSound, browserTest, HOST, PHONE, TV } from "../support/browser.ts";

const NARROW = { ...PHONE, viewport: { width: 320, height: 640 } };

function shows(page, selector, hasText) {
  return page.locator(selector, { hasText }).first().waitFor();
}

async function guess(page, text) {
  await page.locator("#guess").fill(text);
  await page.keyboard.press("Enter");
}

browserTest("the word games", async ({ site, device, t }) => {
  const { kv, clock } = site.services;
  const sara = await member(site, "سارة");
  await kv.set(staffKeys.role(sara.playerId), "owner");
  const phone = await device({ ...NARROW, lang: "ar" });
  const desk = await device({ ...TV, lang: "en" });
  const value = sara.cookies.get("lamma_device");
  await phone.context().addCookies([{ name: "lamma_device", value, domain: HOST, path: "/" }]);

  await t.step(
    "a word board is solved by finger, with a bonus word, a hint and a reload",
    async () => {
      await phone.goto("/mind");
      await phone.locator('a[href="/mind/words"]').first().click();
      await pressPrimary(phone);
      const board = await shownBoard(phone);
      await swipeWord(
        phone,
        bonusWords(board).find((word) => canSpell(board.wheel, tilesOf(word))),
      );
      await shows(phone, ".stars", "١١");
      await phone.locator("[data-tool=hint]").tap();
      await shows(phone, ".stars", "٦");
      await swipeWord(phone, board.entries[0].word);
      await shows(phone, "[data-said=found]", board.entries[0].word);
      await assertSound(phone);
      await inSyncState(phone, "saved");
      await phone.reload();
      assert.equal(await solveWords(phone), 1);
      await shows(phone, ".meaning", board.meaning[1]);
      await inSyncState(phone, "saved");
      const progress = await progressOf(kv, sara.playerId, WORDS);
      assert.deepEqual([progress.solved, starsOf(progress)], [1, 7]);
    },
  );

  await t.step("a classical word shows its clue", async () => {
    await phone.goto("/mind/words?level=101");
    const { entries } = await shownBoard(phone);
    await phone.locator(".has-spark").tap();
    await shows(phone, "[data-said=clue]", entries.find(({ clue }) => clue).clue);
  });

  await t.step("a word is spelled by mouse, by clicks and by number keys", async () => {
    await desk.goto("/mind/words");
    await pressPrimary(desk);
    const { wheel, entries: [first, second, third] } = await shownBoard(desk);
    const tilesFor = ({ word }) => {
      const left = [...wheel];
      return [...tilesOf(word)].map((letter) => {
        const tile = left.indexOf(letter);
        left[tile] = "";
        return tile;
      });
    };
    await swipeWord(desk, first.word);
    for (const tile of tilesFor(second)) await desk.locator(".wheel button").nth(tile).click();
    await desk.locator("[data-tool=enter]").click();
    await shows(desk, "[data-said=found]", second.word);
    for (const tile of tilesFor(third)) await desk.keyboard.press(`Digit${tile + 1}`);
    await desk.keyboard.press("Enter");
    await shows(desk, ".mind-result", "Level 1 solved");
  });

  await t.step("a word search is solved by finger, and by clicks, keys and mouse", async () => {
    await phone.goto("/mind/search");
    assert.equal(await solveSearch(phone), 1);
    await shows(phone, ".mind-result");
    await inSyncState(phone, "saved");
    assert.equal((await progressOf(kv, sara.playerId, SEARCH)).solved, 1);

    await desk.goto("/mind/search");
    await pressPrimary(desk);
    const level = await shownSearch(desk);
    const [clicked, typed, ...rest] = hidingPlaces(level);
    for (const cell of [clicked.at(-1), clicked[0]]) await desk.locator(`#cell-${cell}`).click();
    let cursor = clicked[0];
    for (const cell of [typed[0], typed.at(-1)]) {
      const [from, to] = [cursor, cell].map((each) => placeOf(level.columns, each));
      for (const [axis, names] of [["Up", "Down"], ["Right", "Left"]].entries()) {
        const key = `Arrow${names[Number(to[axis] > from[axis])]}`;
        for (let n = Math.abs(to[axis] - from[axis]); n > 0; n--) await desk.keyboard.press(key);
      }
      await desk.keyboard.press("Enter");
      cursor = cell;
    }
    await shows(desk, ".chip", "2 of 4");
    await assertSound(desk);
    await dragWords(desk, rest);
    await shows(desk, ".mind-result", "Level 1 solved");
  });

  await t.step(
    "the paper resumes after a reload, ends offline and is ranked on arrival",
    async () => {
      await phone.goto("/mind/paper");
      const paper = await startPaper(phone);
      await dragWords(phone, hidingPlaces(paper).slice(0, 1));
      await phone.locator("[data-guess]").tap();
      await guess(phone, "ليس هذا");
      await shows(phone, ".correction", "٣٠");
      assert.equal(await phone.locator("#guess").inputValue(), "ليس هذا");
      await inSyncState(phone, "saved");
      await phone.reload();
      await shows(phone, ".hunt-words s", paper.words[0]);
      assert.ok(!(await phone.content()).includes(paper.saying));
      await assertSound(phone);
      await phone.context().setOffline(true);
      await solvePaper(phone);
      await shows(phone, "blockquote");
      clock.jump(65 * SECOND);
      await phone.context().setOffline(false);
      await shows(phone, ".times .is-you", "١:٣٥");
      await shows(phone, "blockquote", paper.saying);
    },
  );

  await t.step("after the last level, one can be replayed", async () => {
    await kv.set(copyKey(sara.playerId, SEARCH), { ...SEARCH.empty, solved: 400 });
    await phone.goto("/mind/search");
    await phone.locator("[data-mood=record] .primary").click();
    const level = await shownSearch(phone);
    await dragWords(phone, hidingPlaces(level).slice(0, 1));
    await shows(phone, ".hunt-words s", level.words[0]);
  });

  await t.step("a guest sees the ranking, and solves a back issue by its saying", async () => {
    await desk.goto("/mind/paper");
    await shows(desk, ".times", "سارة");
    await assertSound(desk);
    await desk.locator("#issue").selectOption("1");
    await shows(desk, ".dateline", "October 29, 2026");
    const { issue, saying } = await startPaper(desk);
    assert.equal(issue, 1);
    await desk.locator("[data-guess]").click();
    await guess(desk, saying);
    await shows(desk, "blockquote", saying);
    assert.equal((await sara.get("/api/paper?issue=soon")).status, 404);
  });
});

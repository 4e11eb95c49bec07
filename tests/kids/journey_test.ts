import assert from "node:assert/strict";
import { familyRoom } from "@/lib/contests/family_room.ts";
import { stepFor } from "@/lib/games/contest/state.ts";
import { range } from "@/lib/platform/list.ts";
import { childDevice, parent } from "../family/support.ts";
import { assertSound, browserTest, PHONE, TV } from "../support/browser.ts";
import { bestMove, LIBRARY, stored } from "./support.ts";

const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 640 } };

/** Stands in for the browser's speech, with one English voice, and keeps what was said. */
function fakeSpeech() {
  globalThis.said = [];
  globalThis.SpeechSynthesisUtterance = function (text) {
    this.text = text;
  };
  const value = {
    getVoices: () => [{ lang: "en-GB" }],
    cancel() {},
    speak: ({ text }) => said.push(text),
  };
  Object.defineProperty(globalThis, "speechSynthesis", { value });
}

async function pageOf(site, device, visitor, options) {
  const page = await device(options);
  const url = `http://lamma.test:${site.listen()}`;
  await page.context().addCookies(
    [...visitor.cookies].map(([name, value]) => ({ name, value, url })),
  );
  return page;
}

/** All the script that a page has fetched, as sent, its sound included. */
async function assertLight(page) {
  const bytes = await page.evaluate(() =>
    performance.getEntriesByType("resource").filter(({ name }) => /\.js(\?|$)/.test(name))
      .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0)
  );
  assert.ok(bytes > 5000 && bytes <= 35_000, `${bytes} bytes at ${page.url()}`);
}

async function tapToTheEnd(site, page, kid) {
  while (await page.locator(".won-stars").count() === 0) {
    const activity = await stored(site, kid);
    await page.locator(`button[value="${bestMove(activity)}"]`).click();
    await page.locator(`[data-moment$=".${activity.moves + 1}"]`).waitFor();
  }
}

browserTest(
  "children learn in their worlds, and play a contest with their parent",
  async ({ site, device, t }) => {
    const adult = await parent(site);
    const baby = await childDevice(site, "babys", {}, { of: adult });
    const junior = await childDevice(site, "juniors", {}, { of: adult });
    const tablet = await pageOf(site, device, baby, SMALL_PHONE);
    const phone = await pageOf(site, device, junior, {
      ...PHONE,
      lang: "ar",
      javaScriptEnabled: false,
    });
    await tablet.addInitScript(fakeSpeech);

    await t.step("a Baby is read to, and wins a sticker", async () => {
      await tablet.goto("/kids");
      await tablet.locator(".listen").waitFor();
      await assertSound(tablet);
      await assertLight(tablet);
      await tablet.locator("[value=animals]").click();
      await tablet.waitForFunction(() => globalThis.said[0]?.includes("babys-animals"));
      await tablet.locator(".answer", { has: tablet.getByAltText("Maybe") }).click();
      await tablet.waitForFunction(() => globalThis.said.at(-1).startsWith("Try again"));
      await assertSound(tablet);
      await tapToTheEnd(site, tablet, baby);
      await assertLight(tablet);
      await tablet.locator(".new-sticker").click();
      await tablet.locator(".sticker.won").waitFor();
    });

    await t.step("a Junior's lesson needs no script", async () => {
      await phone.goto("/kids");
      await phone.locator("[value=numbers]").click();
      await phone.locator(".answer").first().waitFor();
      await tapToTheEnd(site, phone, junior);
      assert.equal(await phone.locator(".won-stars img").count(), 3);
    });

    await t.step("the parent lets a child in, and the TV follows the race", async () => {
      const host = await pageOf(site, device, adult, PHONE);
      await host.goto("/family");
      await host.locator('a[href="/family/contests"]').click();
      await host.getByRole("button", { name: "Open a family room" }).click();
      const tv = await device(TV);
      await tv.goto(await host.locator(".screen-link").getAttribute("href"));
      await tablet.goto("/kids");
      await tablet.locator('a[href="/kids/contest"]').click();
      await tablet.getByRole("button", { name: "I want to play" }).click();
      await host.getByRole("button", { name: "Let in" }).click();
      await host.locator(".members li").nth(1).waitFor();
      const five = host.getByRole("button", { name: "5", exact: true });
      const move = await five.getAttribute("value");
      await five.evaluate((button) => button.value = '{"type":"unknown"}');
      await five.click();
      await host.getByRole("alert").waitFor();
      for (const _ of range(2)) await host.waitForResponse((poll) => !poll.request().postData());
      assert.equal(await host.getByRole("alert").count(), 1, "a refusal outlasts the polls");
      await five.evaluate((button, move) => button.value = move, move);
      await five.click();
      await host.getByRole("button", { name: "5", pressed: true }).waitFor();
      assert.equal(await host.getByRole("alert").count(), 0);
      await host.getByRole("button", { name: "Start" }).click();
      for (const round of range(5)) {
        for (const [player, page] of [host, tablet].entries()) {
          await page.locator(`.answer[value*='"round":${round}']`).first().waitFor();
          const { answer } = stepFor(
            (await familyRoom(site.services, adult.playerId)).play.state,
            player,
          );
          await page.locator(".answer").nth(page === host ? (answer + 1) % 4 : answer).click();
        }
        await host.locator(`[value*='"next"']`).click();
      }
      await tv.locator(".winners", { hasText: baby.child.nickname }).waitFor();
      await assertSound(tv);
      await assertLight(tablet);
      await host.goto("/family/contests");
      assert.match(await host.locator("tbody tr").first().innerText(), /Zuzu.*500/s);
    });
  },
  { library: LIBRARY },
);

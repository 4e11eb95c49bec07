import assert from "node:assert/strict";
import { fingerprint } from "@/lib/platform/secret.ts";
import { attemptOf } from "../solo/support.ts";
import { assertSound, browserTest, isLive, joinAs, PHONE } from "../support/browser.ts";
import { startDuel } from "./plays/duel.ts";

async function choose({ services }, page, slot, isRight) {
  await page.locator("[data-phase=question]").waitFor();
  const { value } = (await page.context().cookies()).find(({ name }) => name === "lamma_guest");
  const { step } = await attemptOf(services, fingerprint(value), slot);
  await page.locator(".option").nth(step.open.order.findIndex((n) => (n === 0) === isRight))
    .click();
  await page.locator(isRight ? ".verdict.is-right" : ".verdict.is-wrong").waitFor();
}

browserTest(
  "a visitor is answering in two taps, with script or without",
  async ({ site, device }) => {
    for (const javaScriptEnabled of [false, true]) {
      const page = await device({ ...PHONE, lang: "ar", javaScriptEnabled });
      await page.goto("/");
      await page.locator('a[href="/adventure"]').click();
      await page.locator(".camp .primary").click();
      if (javaScriptEnabled) await page.locator("[data-live]").waitFor();
      for (const isRight of [true, false, true, true, true]) {
        await choose(site, page, "stage-1", isRight);
        if (javaScriptEnabled && !isRight) await assertSound(page);
        await page.locator(".verdict .primary").click();
      }
      await page.locator(".stars").waitFor();
      assert.equal(await page.locator(".stars .is-won").count(), 2);
    }
  },
);

browserTest(
  "keys alone play a question, and a screen reader hears it, its last seconds and its answer",
  async ({ site, device }) => {
    const page = await device();
    await page.clock.install();
    const spoken = () =>
      page.evaluate(() => {
        const focused = document.activeElement;
        const about = document.getElementById(focused.getAttribute("aria-describedby"));
        return `${focused.ariaLabel ?? focused.textContent} | ${about.textContent}`;
      });
    await page.goto("/duels");
    await startDuel(page, "bot", "Ava");
    await page.locator("[name=category]").first().press("Enter");
    await page.locator("[data-live] .solo-ask:focus").waitFor();
    assert.match(await spoken(), /^Question 1: .+ \| 1: .+ 2: .+ 3: .+ 4: .+ 15 seconds left/);

    await page.locator("[name=help][value=fifty]").press("Enter");
    await page.locator(".solo-ask:focus .is-faded").first().waitFor();
    assert.equal((await spoken()).split("|").at(-1).match(/ [1-4]: /g).length, 2);

    await page.clock.fastForward(10_000);
    await page.getByRole("status").getByText("5 seconds left").waitFor();
    site.clock.advance(15_001);
    await page.clock.fastForward(5001);
    await page.locator(".verdict .primary:focus").waitFor();
    assert.match(await spoken(), /^Next question \| Time is up.*The right answer: ./);
    await page.keyboard.press("Enter");
    await page.locator("[data-turn='1'] .solo-ask:focus").waitFor();
    await page.keyboard.press("2");
    await page.locator(".verdict").waitFor();
  },
);

browserTest(
  "a question resumes on reload, times out by itself and outlasts a dropped network",
  async ({ site, device }) => {
    const page = await device(PHONE);
    await page.clock.install();
    await page.goto("/survival");
    await page.locator(".is-main .primary").click();
    const question = await page.locator(".prompt h2").innerText();
    await page.reload();
    await page.locator("[data-live]").waitFor();
    assert.equal(await page.locator(".prompt h2").innerText(), question);

    site.clock.advance(5001);
    await page.clock.fastForward(5001);
    await page.locator(".verdict.is-timeout").waitFor();
    assert.equal(await page.locator(".solo-hearts").innerText(), "2");

    await page.context().setOffline(true);
    await page.keyboard.press("Enter");
    await page.locator(".toast .problem").waitFor();
    await page.context().setOffline(false);
    await page.clock.fastForward(2000);
    await page.locator(".toast .problem").waitFor({ state: "detached" });
    await page.keyboard.press("Enter");
    await page.locator("[data-turn='2']").waitFor();
  },
);

browserTest(
  "an answer overtakes a slow check of the screen, and a ban is a page and no lost network",
  async ({ site, device }) => {
    const page = await device(PHONE);
    await page.goto("/daily");
    await page.locator(".is-main .primary").click();
    await page.locator("[data-live]").waitFor();
    const stalled = Promise.withResolvers();
    await page.route("**/daily", stalled.resolve, { times: 1 });
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await stalled.promise;
    await choose(site, page, "daily", true);

    const banned = { status: 403, contentType: "text/html", body: "<h1 id=ban>Banned</h1>" };
    await page.route("**/daily", (route) => route.fulfill(banned));
    await page.locator(".verdict .primary").click();
    await page.locator("#ban").waitFor();
  },
);

browserTest(
  "a turn that begins with the last one's time counts afresh",
  async ({ site, device }) => {
    const [host] = await site.room("quiz", ["Host"]);
    const phone = await device(PHONE);
    await phone.clock.install();
    await joinAs(phone, host.code, "Amal");
    await isLive(phone);
    await host.act({ type: "start" });
    await phone.locator(".timer").waitFor();
    await phone.clock.pauseAt(await phone.evaluate(() => Date.now() + 12_000));
    await phone.clock.runFor(200);
    await phone.locator(".timer").getByText(/^\d$/).waitFor();
    // The server's clock has stood still, so this view has the same time left as the one before.
    await host.act({ type: "answer", round: 1, option: 0 });
    await phone.getByText(/1 of 2/).waitFor();
    await phone.clock.runFor(200);
    await phone.locator(".timer").getByText("20").waitFor();
  },
);

import assert from "node:assert/strict";
import { fingerprint } from "@/lib/platform/secret.ts";
import { attemptOf } from "../solo/support.ts";
import { assertSound, browserTest, PHONE } from "../support/browser.ts";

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

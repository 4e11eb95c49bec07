import assert from "node:assert/strict";
import { fingerprint } from "@/lib/platform/secret.ts";
import { offerOwnership, ownerPath } from "@/lib/staff/first_owner.ts";
import { PASSWORD, standInGoogle } from "../accounts/support.ts";
import {
  assertSound,
  browserTest,
  HOST,
  openDevice,
  PHONE,
  withBrowser,
} from "../support/browser.ts";
import { attemptOf } from "../solo/support.ts";
import { openSite } from "../support/site.ts";

const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 640 } };

async function giveDetails(page, name) {
  await page.locator("[name=name]").fill(name);
  await page.locator("[name=month]").selectOption("5");
  await page.locator("[name=year]").selectOption("1990");
  await page.locator("form .primary").click();
}

browserTest(
  "a guest's stage follows them into an account and on to a second device",
  async ({ site, device }) => {
    const phone = await device({ ...PHONE, lang: "ar", javaScriptEnabled: false });
    await phone.goto("/");
    const player = fingerprint(
      (await phone.context().cookies()).find(({ name }) => name === "lamma_guest").value,
    );
    await phone.locator("main [href='/adventure']").click();
    await phone.locator("main .primary").first().click();
    for (let turn = 0; turn < 5; turn++) {
      await phone.locator(".option:enabled").first().waitFor();
      const { step } = await attemptOf(site.services, player, "stage-1");
      await phone.locator(`.option[value="${step.open.order.indexOf(0)}"]`).click();
      await phone.locator(".verdict .primary").click();
    }
    await phone.locator(".account-link").click();
    await phone.locator("[href='/account/new']").click();
    await phone.locator("[name=password]").fill(PASSWORD);
    await giveDetails(phone, "أمل");
    await phone.locator(".recovery-code").waitFor();
    await phone.locator("main a.primary").click();
    assert.equal(await phone.locator("[data-record=stars] b").innerText(), "٣");

    const laptop = await device();
    await laptop.goto("/account/sign-in");
    await laptop.locator("[name=name]").fill("امل");
    await laptop.locator("[name=password]").fill(PASSWORD);
    await laptop.locator("form .primary").click();
    assert.equal(await laptop.locator(".profile h1").innerText(), "أمل");
    assert.equal(await laptop.locator("[data-record=stars] b").innerText(), "3");
    await laptop.locator("[data-record=stages]").click();
    await laptop.locator("main .primary").first().click();
    await laptop.locator(".option").first().waitFor();
    assert.ok(await attemptOf(site.services, player, "stage-2"));
    await laptop.goto("/leaderboards");
    assert.match(await laptop.locator("main").innerText(), /أمل/);
  },
);

withBrowser(
  "Google makes an account of a guest, and signs a second device in to it",
  async (browser) => {
    await using google = await standInGoogle();
    await using site = await openSite({ env: google.env });
    const faults = [];
    const device = (options) =>
      openDevice(browser, `http://${HOST}:${site.listen()}`, faults, options);
    try {
      const phone = await device({ ...SMALL_PHONE, lang: "fa" });
      await phone.goto("/");
      await phone.locator(".account-link").click();
      await phone.locator("[href='/account/sign-in']").click();
      await phone.locator(".google").waitFor();
      await assertSound(phone);
      await phone.locator(".google").click();
      await phone.waitForURL("**/account/google/name");
      await giveDetails(phone, "شیرین");
      assert.equal(await phone.locator(".profile h1").innerText(), "شیرین");

      const laptop = await device({ javaScriptEnabled: false });
      await laptop.goto("/account/devices");
      await laptop.locator(".google").click();
      await laptop.locator(".device button").click();
      await laptop.locator(".notice").waitFor();
      await phone.reload();
      assert.equal(await phone.locator(".profile").count(), 0);
    } finally {
      await browser.close();
    }
    assert.deepEqual(faults, []);
  },
);

browserTest(
  "the first owner comes by the link, and every account page suits a phone",
  async ({ site, device }) => {
    const page = await device({ ...SMALL_PHONE, lang: "ar" });
    await page.goto(ownerPath(await offerOwnership(site.services)));
    await page.locator("main .primary").click();
    await page.locator("[name=password]").fill(PASSWORD);
    await assertSound(page);
    await giveDetails(page, "عبدالرحمن الأندلسي");
    await page.locator(".recovery-code").waitFor();
    await assertSound(page);
    await page.locator("main a.primary").click();
    await page.locator("form .primary").click();
    await page.locator(".admin").waitFor();
    for (
      const path of ["/admin", "/account", "/account/security", "/account/devices", "/account/data"]
    ) {
      await page.goto(path);
      for (const summary of await page.locator("summary").all()) await summary.click();
      await assertSound(page);
    }
    await page.locator("[name=current]").fill(PASSWORD);
    await page.locator("[name=sure]").check();
    await page.locator(".danger").click();
    assert.match(await page.getByRole("alert").innerText(), /المالك الوحيد/);
  },
);

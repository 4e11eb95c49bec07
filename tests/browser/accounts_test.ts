import assert from "node:assert/strict";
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
import { openSite } from "../support/site.ts";

const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 640 } };

async function giveDetails(page, name) {
  await page.locator("[name=name]").fill(name);
  await page.locator("[name=month]").selectOption("5");
  await page.locator("[name=year]").selectOption("1990");
  await page.locator("form .primary").click();
}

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
    await page.locator(".audit-entry").waitFor();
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

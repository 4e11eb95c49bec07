import assert from "node:assert/strict";
import { post } from "@/lib/ledger/ledger.ts";
import { member, PASSWORD } from "../accounts/support.ts";
import { withRole } from "../admin/people.ts";
import { assertSound, browserTest, HOST, PHONE } from "../support/browser.ts";

browserTest(
  "an invited newcomer resets a reported name and bans its owner, on record",
  async ({ site, device }) => {
    async function signedIn({ cookies }, options) {
      const page = await device(options);
      await page.context().addCookies(
        [...cookies].map(([name, value]) => ({ name, value, domain: HOST, path: "/" })),
      );
      return page;
    }
    const imposter = await member(site, "Imposter");
    await post(site.services, {
      player: imposter.playerId,
      account: "competition",
      amount: 9,
      event: "e",
    });
    const owner = await signedIn(await withRole(site, "owner"));
    await owner.goto("/account");
    await owner.locator('[href="/admin"]').click();
    await owner.locator('.admin-side [href="/admin/staff"]').click();
    await owner.getByRole("combobox", { name: "Role", exact: true }).selectOption("player_support");
    await owner.getByRole("button", { name: "Make the link" }).click();
    const link = new URL(await owner.locator(".invitation-link").innerText());

    const helper = await device({ ...PHONE, viewport: { width: 320, height: 640 }, lang: "ar" });
    await helper.goto("/leaderboards");
    await helper.locator('[href^="/report-name"]').click();
    await helper.locator("form .primary").click();
    await helper.getByRole("status").waitFor();
    await helper.goto(link.pathname + link.search);
    await helper.locator("main .primary").click();
    await helper.locator("[name=name]").fill("سلمى");
    await helper.locator("[name=password]").fill(PASSWORD);
    await helper.locator("[name=month]").selectOption("5");
    await helper.locator("[name=year]").selectOption("1990");
    await helper.locator("form .primary").click();
    await helper.locator(".recovery-code").waitFor();
    await helper.locator("main a.primary").click();
    await helper.locator("form .primary").click();
    await helper.locator(".admin-menu > summary").click();
    await helper.locator('.admin-menu [href="/admin/players"]').click();
    await helper.locator('.admin-tabs [href="/admin/names"]').click();
    await helper.locator("[value=reset]").click();
    await helper.locator('.admin-tabs [href="/admin/players"]').click();
    await helper.locator("[name=q]").fill("player");
    await helper.keyboard.press("Enter");
    await helper.locator(".player-link").click();
    await helper.locator("#ban [name=reason]").fill("انتحال");
    await helper.locator("#ban .danger").click();
    await helper.locator(".is-banned").waitFor();
    await assertSound(helper);
    assert.equal((await imposter.get("/")).location, "/banned");

    await owner.locator('.admin-side [href="/admin/audit"]').click();
    await owner.locator("[name=actor]").fill("سلمي");
    await owner.locator("[name=act]").selectOption("name_reset");
    await owner.getByRole("button", { name: "Filter" }).click();
    await owner.waitForURL(/name_reset/);
    assert.match(
      await owner.locator(".audit-card").innerText(),
      /Before\s+Imposter\s+After\s+Player \d+/,
    );
  },
);

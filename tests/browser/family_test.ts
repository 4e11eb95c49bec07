import assert from "node:assert/strict";
import { CHILD_BANDS } from "@/lib/bank/taxonomy.ts";
import { BAND_AGES } from "@/lib/family/child.ts";
import { member } from "../accounts/support.ts";
import { bornAgo, PIN } from "../family/support.ts";
import { assertSound, browserTest, PHONE, TV } from "../support/browser.ts";

const NICKNAMES = { babys: "Lulu", kids: "Mimi", juniors: "Zizo" };
const NARROW = { ...PHONE, viewport: { width: 320, height: 640 } };

const press = (page, name) => page.getByRole("button", { name }).first().click();
const follow = (page, name) => page.getByRole("link", { name }).first().click();

/** Taps through a lesson to its result. Gives how many questions it asked. */
async function playLesson(page) {
  await page.locator("button[value=animals]").click();
  const playing = page.locator(".playing[data-live]");
  let questions = 0;
  for (;;) {
    const moment = await playing.getAttribute("data-moment");
    if (await page.locator(".won-stars").count() > 0) return questions;
    const isOver = await page.locator(".step.over").count() > 0;
    if (isOver && ++questions === 1) await assertSound(page);
    await page.locator("button[name=move]:enabled").first().click();
    await page.locator(`.playing:not([data-moment="${moment}"])`).waitFor();
  }
}

browserTest("a tablet is linked by code, each band plays, and the report shows it", async (
  { site, device },
) => {
  const [laptop, tablet] = [await device(TV), await device({ ...NARROW, lang: "ar" })];
  await laptop.goto("/");
  const value = (await member(site, "Huda")).cookies.get("lamma_device");
  await laptop.context().addCookies([{ name: "lamma_device", value, url: laptop.url() }]);
  await follow(laptop, "Families and children");
  await laptop.locator("[name=sure]").check();
  await laptop.locator("[name=pin]").fill(PIN);
  await press(laptop, "Start your family");
  await laptop.waitForURL(/started/);
  for (const band of CHILD_BANDS) {
    const [year, month] = bornAgo(site, BAND_AGES[band].from).split("-").map(Number);
    await laptop.goto("/family/children");
    await laptop.locator("[name=nickname]").fill(NICKNAMES[band]);
    await laptop.locator("[name=year]").selectOption(String(year));
    await laptop.locator("[name=month]").selectOption(String(month));
    await press(laptop, "Add a child");
    await laptop.waitForURL(/added/);
  }
  await follow(laptop, "Devices");
  for (const nickname of Object.values(NICKNAMES)) await laptop.getByLabel(nickname).check();
  await press(laptop, "Link another device");

  await tablet.goto("/kids");
  await tablet.locator("a[href='/kids/link']").click();
  await tablet.locator("[name=code]").fill(await laptop.locator(".link-code .code").innerText());
  await tablet.locator("main .primary").click();
  await tablet.waitForURL(/pick/);
  await assertSound(tablet);
  const asked = {};
  for (const band of CHILD_BANDS) {
    await tablet.goto("/kids/pick");
    await press(tablet, NICKNAMES[band]);
    await tablet.locator(`.world-${band}`).waitFor();
    await assertSound(tablet);
    asked[band] = await playLesson(tablet);
    assert.ok(asked[band] > 0, band);
  }

  await follow(laptop, "Report");
  for (const band of CHILD_BANDS) {
    const card = laptop.locator(".child-card", { hasText: NICKNAMES[band] });
    const figure = (name) =>
      card.locator(".figures div", { hasText: name }).locator("dd").innerText();
    assert.deepEqual([await figure("Answers"), await figure("Lessons")], [`${asked[band]}`, "1"]);
  }

  await tablet.goto("/family/report");
  await tablet.locator(".masked").fill("٤٨٢٧");
  await tablet.locator("[value=open]").click();
  await tablet.locator("nav a[href='/family/report']").click();
  await tablet.waitForURL(/report/);
  await assertSound(tablet);
});

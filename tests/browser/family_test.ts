import assert from "node:assert/strict";
import { CHILD_BANDS } from "@/lib/bank/taxonomy.ts";
import { BAND_AGES } from "@/lib/family/child.ts";
import { member, PASSWORD } from "../accounts/support.ts";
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

async function addChild(site, page, band) {
  const [year, month] = bornAgo(site, BAND_AGES[band].from).split("-").map(Number);
  await page.locator("[name=nickname]").fill(NICKNAMES[band]);
  await page.locator("[name=year]").selectOption(String(year));
  await page.locator("[name=month]").selectOption(String(month));
  await press(page, "Add a child");
  await page.waitForURL(/added/);
}

async function startFamily(page) {
  await page.locator("[name=sure]").check();
  await page.locator("[name=pin]").fill(PIN);
  await press(page, "Start your family");
  await page.waitForURL(/started/);
}

browserTest("by taps alone, a newcomer sets up two children, who share one phone", async (
  { site, device },
) => {
  const phone = await device(PHONE);
  await phone.goto("/");
  await follow(phone, "Families and children");
  await follow(phone, "Create an account");
  await phone.getByLabel("Name").fill("Huda");
  await phone.getByLabel("Password").fill(PASSWORD);
  await phone.getByLabel("Month").selectOption("May");
  await phone.getByLabel("Year").selectOption("1990");
  await press(phone, "Make an account");
  await follow(phone, "I have saved it");
  await startFamily(phone);
  await addChild(site, phone, "babys");
  await follow(phone, "Add a child");
  await addChild(site, phone, "kids");
  await press(phone, "Everyone plays on this device");
  for (const band of ["babys", "kids"]) {
    await press(phone, NICKNAMES[band]);
    await playLesson(phone);
    await follow(phone, "My world");
    await follow(phone, "Change player");
  }
  await follow(phone, "Grown-ups only");
  await phone.getByLabel("Parent's PIN").fill(PIN);
  await press(phone, "Take this device out of children's mode");
  await phone.locator(".account-link").waitFor();
  const lessons = phone.locator(".figures div", { hasText: "Lessons" }).locator("dd");
  await lessons.nth(1).waitFor();
  assert.deepEqual(await lessons.allInnerTexts(), ["1", "1"]);
});

browserTest("a tablet is linked by code, each band plays, and the report shows it", async (
  { site, device },
) => {
  const [laptop, tablet] = [await device(TV), await device({ ...NARROW, lang: "ar" })];
  await laptop.goto("/");
  const value = (await member(site, "Huda")).cookies.get("lamma_device");
  await laptop.context().addCookies([{ name: "lamma_device", value, url: laptop.url() }]);
  await follow(laptop, "Families and children");
  await startFamily(laptop);
  for (const band of CHILD_BANDS) {
    await laptop.goto("/family/children");
    await addChild(site, laptop, band);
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

  await follow(laptop, "Done");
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

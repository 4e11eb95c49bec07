import assert from "node:assert/strict";
import { THEMES, TRACKS } from "@/lib/players/look.ts";
import { assertSound, browserTest, PHONE } from "../support/browser.ts";
import { faintTexts } from "../support/contrast.ts";

const PAGES = [
  "/",
  "/board",
  "/shop",
  "/settings",
  "/guide",
  "/credits",
  "/board/history",
  "/tv",
  "/join?code=AAAA",
  "/nowhere",
];

browserTest("every page suits a 320 px phone, with no axe fault", async ({ device }) => {
  const page = await device({ ...PHONE, viewport: { width: 320, height: 640 } });
  for (const [index, path] of PAGES.entries()) {
    await page.goto(`/healthz?lang=${["ar", "en", "fa"][index % 3]}`);
    await page.goto(path);
    await assertSound(page);
  }
});

browserTest("text on coloured cards can be read in every theme", async ({ device, site }) => {
  const page = await device({ ...PHONE, lang: "ar" });
  const [host] = await site.room("board", ["سارة"], {}, "ar");
  await host.act({ type: "start" });
  for (const path of [`/tv/${host.code}`, "/"]) {
    await page.goto(path);
    assert.deepEqual(await faintTexts(page), [], path);
  }
  await page.locator(".feature h2").evaluate((title) => title.style.color = "#558");
  assert.equal((await faintTexts(page, ["emerald"])).length, 1);
});

browserTest(
  "search narrows the categories as it is typed, and keeps those chosen",
  async ({ device }) => {
    const page = await device({ ...PHONE, lang: "ar" });
    await page.goto("/board", { waitUntil: "networkidle" });
    await page.locator("[name=category][value=flags]").check();
    await page.locator("[name=query]").fill("الفضآء");
    assert.deepEqual(
      await page.locator("[name=category]:visible").evaluateAll((boxes) =>
        boxes.map((box) => box.value)
      ),
      ["flags", "space"],
    );
    await Promise.all([
      page.waitForResponse("**/settings"),
      page.locator(".favourite[value=space]").click(),
    ]);
    await page.reload();
    assert.equal(await page.locator("[name=category]").first().inputValue(), "space");
  },
);

browserTest("each theme has its own colours, and each tune its own notes", async ({ device }) => {
  const page = await device(PHONE);
  await page.addInitScript(() => {
    globalThis.notes = [];
    globalThis.OscillatorNode = class extends OscillatorNode {
      constructor(context, options) {
        super(context, options);
        notes.push(Math.round(options.frequency));
      }
    };
  });
  await page.goto("/settings", { waitUntil: "networkidle" });
  const grounds = new Set();
  for (const theme of THEMES.toReversed()) {
    await page.locator(`[name=theme][value=${theme}]`).check();
    grounds.add(
      await page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor),
    );
  }
  const tunes = new Set();
  for (const track of TRACKS.toReversed()) {
    await page.locator(`[name=track][value=${track}]`).check();
    await page.evaluate(() => notes.length = 0);
    await page.waitForFunction(() => notes.length >= 6);
    tunes.add(await page.evaluate(() => notes.slice(0, 6).join()));
  }
  assert.deepEqual([grounds.size, tunes.size], [7, 7]);
});

browserTest("Enter in the quiz's search box searches, and opens no room", async ({ device }) => {
  const page = await device(PHONE);
  await page.goto("/quiz", { waitUntil: "networkidle" });
  await page.locator("[name=name]").fill("Amal");
  await page.locator("[name=query]").fill("space");
  const [sent] = await Promise.all([
    page.waitForRequest((request) => request.method() === "POST"),
    page.keyboard.press("Enter"),
  ]);
  assert.equal(new URLSearchParams(sent.postData()).get("intent"), "search");
});

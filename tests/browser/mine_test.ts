import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import type { Page } from "playwright-core";
import { range } from "@/lib/platform/list.ts";
import { singleByte, workbook } from "@/tests/bank/import_support.ts";
import { picture } from "@/tests/bank/mine_support.ts";
import {
  actionButton,
  assertFits,
  assertSound,
  browserTest,
  codeOf,
  inPhase,
  isLive,
  joinAs,
  PHONE,
  TV,
} from "@/tests/support/browser.ts";

import type { openSite } from "@/tests/support/site.ts";

interface Setting {
  site: Awaited<ReturnType<typeof openSite>>;
  device(options: object): Promise<Page>;
}

const ROWS = range(6).map((
  n,
) => [`ما اسم الحفيد رقم ${n + 1}؟`, `حفيد ${n + 1}`, "جار", 100 * (n + 1)]);
const HEADER = ["السؤال", "الإجابة", "خطأ ١", "النقاط"];

function file(
  name: string,
  bytes: Uint8Array | string,
): { name: string; mimeType: string; buffer: Buffer } {
  return { name, mimeType: "application/octet-stream", buffer: Buffer.from(bytes as Uint8Array) };
}

function press(page: Page, name: string): Promise<void> {
  const wanted = { name, exact: true };
  return page.getByRole("button", wanted).or(page.getByRole("link", wanted)).click();
}

async function importFile(page: Page, name: string, bytes: Uint8Array | string): Promise<void> {
  await page.locator("[name=file]").setInputFiles(file(name, bytes));
  await page.locator("form[enctype] .primary").click();
}

async function acceptImport(page: Page): Promise<void> {
  await page.locator(".decide .primary").click();
  await page.locator(".own-banner").waitFor();
}

/** From a category's page to a board whose first column it is. */
async function startBoard(page: Page): Promise<void> {
  await page.locator(".plays .primary").click();
  await page.locator("[value=random]").click();
  await page.locator("[name=category]:checked").nth(5).waitFor({ state: "attached" });
  await page.locator("[value=start]").click();
  await inPhase(page, "board");
}

browserTest(
  "a host imports an Arabic workbook and plays it on an English board",
  async ({ device }: Setting) => {
    const page = await device(TV);
    await page.goto("/mine");
    await assertSound(page);
    await importFile(
      page,
      "العائلة.xlsx",
      await workbook([["مسابقة العيد"], [], HEADER, ...ROWS, ["بلا إجابة؟"]]),
    );
    await page.getByRole("heading", { name: "Ready: 6" }).waitFor();
    assert.deepEqual(await page.locator(".skipped tbody :is(th, td)").allInnerTexts(), [
      "10",
      "No right answer is given.",
    ]);
    await assertSound(page);
    await acceptImport(page);
    await assertSound(page);

    await startBoard(page);
    await isLive(page);
    await page.locator(".column", { hasText: "العائلة" }).waitFor();
    await actionButton(page, { type: "open", card: 2 }).click();
    await page.locator(".prompt").getByText(/ما اسم الحفيد رقم [3٣]؟/).waitFor();
    await actionButton(page, { type: "reveal" }).click();
    await page.getByText(/^حفيد [3٣]$/).waitFor();
  },
);

browserTest(
  "with script off, a host writes, mends, exports and deletes",
  async ({ site, device }: Setting) => {
    const page = await device({ ...PHONE, javaScriptEnabled: false });
    await page.goto("/mine");
    await page.getByLabel("Category name").fill("<b>Trips</b>");
    await press(page, "Create the category");
    await page.getByText("Needs 6 more for the board").waitFor();
    await press(page, "Add a question");
    await page.locator("[name=text]").fill("=Where is this?");
    await page.getByLabel("Right answer").fill("Petra");
    await page.getByText("Sound or video").click();
    await page.locator("[name=video]").fill("http://example.com/clip.mp4");
    await page.getByText("Pictures", { exact: true }).click();
    await page.locator("[name=pictureFile]").setInputFiles(
      file("a.txt", await picture(2048, 1024)),
    );
    await page.locator("[name=answerPictureFile]").setInputFiles(file("b.png", "not a picture"));
    await press(page, "Save");
    await page.getByText("The picture could not be read").waitFor();
    for (const [index, side] of ["10", "20", "30", "40"].entries()) {
      await page.locator("[name=cover]").nth(index).fill(side);
    }
    await press(page, "Save");
    await page.getByText("cannot be used").waitFor();
    await page.locator("[name=video]").fill("https://youtu.be/abcDEF12_-x?t=5");
    await page.locator("[name=video]").press("Enter");

    await page.locator(".question-card", { hasText: "=Where is this?" }).waitFor();
    await page.getByText("Export", { exact: true }).click();
    const [saved] = await Promise.all([page.waitForEvent("download"), press(page, "JSON Lines")]);
    const exported = JSON.parse(Deno.readTextFileSync(await saved.path()));
    assert.partialDeepStrictEqual(exported, {
      category: "<b>Trips</b>",
      answer: "Petra",
      media: { picture: { hide: [[10, 20, 30, 40]] }, youtube: { id: "abcDEF12_-x", t0: 5 } },
    });

    await page.getByText("Name and picture").click();
    await page.getByLabel("Category name").fill("Journeys");
    await press(page, "Save");
    await page.getByRole("heading", { name: "Journeys" }).waitFor();
    await press(page, "Import a file");
    await importFile(page, "notes.txt", "just some notes");
    await page.getByText("We do not know this kind of file").waitFor();
    const csv = [HEADER, ...ROWS].join("\n").replaceAll(",", ";").replace("١", "1");
    await importFile(page, "more.csv", singleByte(csv, "windows-1256"));
    await acceptImport(page);
    await page.getByText("7 questions").waitFor();

    await page.locator(".question-card", { hasText: "Petra" }).click();
    await page.getByText("Delete the question").click();
    await press(page, "Yes, delete");
    await page.getByText("6 questions").waitFor();
    await page.getByText("Delete the category").click();
    await press(page, "Yes, delete");
    await page.getByRole("heading", { name: "My categories" }).waitFor();
    assert.equal(await page.locator(".own-tile").count(), 0);
    assert.equal((await site.visitor({}).get(exported.media.picture.src)).status, 404);
  },
);

browserTest(
  "a drawn cover hides part of a picture until the reveal",
  async ({ device }: Setting) => {
    const page = await device({ viewport: { width: 320, height: 900 }, lang: "ar" });
    await page.goto("/mine");
    await importFile(page, "صور.xlsx", await workbook([HEADER, ...ROWS]));
    await acceptImport(page);
    await assertFits(page);
    await page.locator(".question-card").last().click();
    await page.getByText("الصور", { exact: true }).click();
    await page.locator(".picture-field[data-live]").nth(1).waitFor();
    await page.locator("[name=pictureFile]").setInputFiles(
      file("a.png", await picture(2000, 1000)),
    );
    await page.locator("[name=answerPictureFile]").setInputFiles(
      file("b.png", await picture(90, 90)),
    );
    await press(page, "أضف غطاءً");
    const canvas = page.locator(".canvas.is-drawing");
    const { width = 0, height = 0 } = await canvas.boundingBox() ?? {};
    await canvas.dragTo(canvas, {
      sourcePosition: { x: width * 0.1, y: height * 0.2 },
      targetPosition: { x: width * 0.6, y: height * 0.5 },
    });
    await assertSound(page);
    await press(page, "احفظ");

    await startBoard(page);
    await isLive(page);
    await actionButton(page, { type: "open", card: 0 }).click();
    const cover = page.locator(".picture .cover");
    assert.match(
      await cover.getAttribute("style") ?? "",
      /left: ?10%; ?top: ?20%; ?width: ?50%; ?height: ?30%/,
    );
    const isShown = (pixels: number): Promise<unknown> =>
      page.waitForFunction(
        (wanted) => [...document.images].some(({ naturalWidth }) => naturalWidth === wanted),
        pixels,
      );
    await isShown(1024);
    assert.equal(await page.locator(".picture img").count(), 1);
    await actionButton(page, { type: "reveal" }).click();
    await isShown(90);
    assert.equal(await cover.count(), 0);
  },
);

browserTest(
  "a phone quiz takes a host's questions that have options",
  async ({ device }: Setting) => {
    const [host, guest] = [await device(PHONE), await device({ ...PHONE, lang: "fa" })];
    await host.goto("/mine");
    const aiken = "من يعدّ القهوة؟\nA. جدّي\nB. جدّتي\nC. خالي\nD. عمّي\nANSWER: B\n\n" +
      "هل الشاي جاهز؟\nA. نعم\nB. لا\nANSWER: A";
    await importFile(host, "البيت.txt", aiken);
    await acceptImport(host);
    assert.equal(await host.getByText("Board only").count(), 1);
    await press(host, "Play as a phone quiz");
    await host.locator("[name=name]").fill("Huda");
    await host.locator("[value=save]").first().click();
    await inPhase(host, "lobby");
    await joinAs(guest, codeOf(host), "سارا");
    await actionButton(host, { type: "start" }).click();
    await host.getByText("1 of 1").waitFor();
    await guest.locator(".prompt").getByText("من يعدّ القهوة؟").waitFor();
    await guest.locator(".option", { hasText: "جدّتي" }).click();
    await host.locator(".option", { hasText: "خالي" }).click();
    await guest.locator(".quiz-verdict.is-right").waitFor();
    await host.locator(".quiz-verdict.is-wrong").waitFor();
  },
);

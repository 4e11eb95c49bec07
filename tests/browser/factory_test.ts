import assert from "node:assert/strict";
import { offerOwnership, ownerPath } from "@/lib/staff/first_owner.ts";
import { PASSWORD } from "../accounts/support.ts";
import { LIBRARY } from "../content/support.ts";
import { assertSound, browserTest, PHONE, TV } from "../support/browser.ts";

const SENT = { text: "Which town has the Uluru airport?", answer: "Yulara" };
/** No shipped question is easy, so the first stage must reach for the player's. */
const library = {
  ...LIBRARY,
  read: (category) =>
    LIBRARY.read(category).map((line) => ({ ...line, difficulty: "extreme_hard" })),
};

/** Follows a link that needs an account: makes one, comes back and accepts. */
async function acceptLink(page, link, name) {
  await page.goto(link);
  await page.locator("main .primary").click();
  await page.locator("[name=password]").fill(PASSWORD);
  await page.locator("[name=name]").fill(name);
  await page.locator("[name=month]").selectOption("5");
  await page.locator("[name=year]").selectOption("1990");
  await page.locator("form .primary").click();
  await page.locator(".recovery-code").waitFor();
  await page.locator("main a.primary").click();
  await page.locator("form .primary").click();
  await page.locator(".admin").waitFor();
}

async function sendQuestion(author, { text, answer }) {
  await author.goto("/");
  await author.locator('a[href="/factory"]').click();
  await author.locator("[name=text]").fill(text);
  await author.locator("[name=answer]").fill(answer);
  for (const [n, option] of ["Darwin", "Perth", "Cairns"].entries()) {
    await author.locator("[name=wrong]").nth(n).fill(option);
  }
  await author.locator("[name=category]").selectOption("places");
  await author.locator("form .primary").click();
  await author.locator(".notice").waitFor();
}

const tap = (page, path) => page.locator(`a[href="${path}"]:visible`).first().click();

browserTest(
  "the first owner invites a reviewer, whose approval pays an author and puts a question in play",
  async ({ site, device }) => {
    const owner = await device(TV);
    await acceptLink(owner, ownerPath(await offerOwnership(site.services)), "Huda");
    await tap(owner, "/admin/staff");
    await owner.locator("form:has([value=invite]) [name=role]").selectOption("content_reviewer");
    await owner.locator("form:has([value=invite]) .primary").click();
    const { pathname, search } = new URL(await owner.locator(".invitation-link").innerText());
    const reviewer = await device({ ...TV, lang: "ar" });
    await acceptLink(reviewer, pathname + search, "سالم");

    const author = await device({ ...PHONE, javaScriptEnabled: false });
    await sendQuestion(author, { ...SENT, answer: "Yulra" });
    site.clock.advance(1);
    await sendQuestion(author, { text: "Where do I live?", answer: "Hobart" });

    await tap(reviewer, "/admin/content");
    await tap(reviewer, "/admin/review");
    await reviewer.locator("#take .primary").click();
    await reviewer.locator(".has-keys").waitFor();
    await reviewer.keyboard.press("Digit1");
    await reviewer.keyboard.press("KeyE");
    await assertSound(reviewer);
    await reviewer.locator("[name=category]").press("KeyR");
    assert.equal(await reviewer.locator("[name=reason]").isVisible(), false);
    await reviewer.locator("[name=answer]").fill(SENT.answer);
    assert.equal(await reviewer.locator("[value=approve]:visible").count(), 1);
    await reviewer.keyboard.press("Escape");
    await reviewer.keyboard.press("KeyA");
    await reviewer.locator(".has-keys .judged", { hasText: "Hobart" }).waitFor();
    await reviewer.keyboard.press("KeyR");
    await reviewer.keyboard.type("Nobody else can know");
    await reviewer.keyboard.press("Enter");
    await reviewer.locator(".empty").waitFor();

    await author.goto("/factory");
    assert.match(
      await author.locator("main").innerText(),
      /Nobody else can know.*Yulara.*60 coins/s,
    );
    const player = await device(PHONE);
    await player.goto("/adventure");
    await player.locator("main .primary").first().click();
    await player.locator(".prompt", { hasText: SENT.text }).waitFor();
    await player.locator(".option", { hasText: SENT.answer }).waitFor();

    await tap(owner, "/admin/audit");
    const entry = owner.locator(".audit-card", { hasText: "Player's question approved" });
    assert.match(await entry.innerText(), /سالم/);
    assert.match(await entry.textContent(), /Yulra.*Yulara/s);

    await tap(owner, "/admin/content");
    await owner.locator(".question-link", { hasText: "Uluru" }).click();
    await owner.locator("[name=en_text]").fill("Which town lies beside Uluru?");
    await owner.locator(".preview", { hasText: "lies beside Uluru" }).waitFor();
    await assertSound(owner);
  },
  { library },
);

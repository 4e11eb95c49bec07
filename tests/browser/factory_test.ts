import assert from "node:assert/strict";
import { keys as staffKeys } from "@/lib/staff/store.ts";
import { member } from "../accounts/support.ts";
import { published, QUESTION } from "../factory/support.ts";
import { assertSound, browserTest, HOST, PHONE } from "../support/browser.ts";

browserTest(
  "a question goes from a phone with no script, past a reviewer, into the bank",
  async ({ site, device }) => {
    const author = await device({ ...PHONE, lang: "fa", javaScriptEnabled: false });
    await author.goto("/");
    await author.locator('a[href="/factory"]').click();
    await author.getByLabel("متن پرسش").fill("پل مارنان در کدام شهر است؟");
    await author.getByLabel("پاسخ درست").fill(QUESTION.answer);
    for (const [n, option] of QUESTION.wrong.entries()) {
      await author.locator("[name=wrong]").nth(n).fill(option);
    }
    await author.locator("[name=category]").selectOption({ index: 1 });
    await author.locator("form .primary").click();
    await author.locator('[data-state="waiting"]').waitFor();

    const { playerId, cookies } = await member(site, "Shirin");
    await site.services.kv.set(staffKeys.role(playerId), "content_reviewer");
    const reviewer = await device({ ...PHONE, lang: "fa" });
    await reviewer.context().addCookies(
      [...cookies].map(([name, value]) => ({ name, value, domain: HOST, path: "/" })),
    );
    await reviewer.goto("/admin");
    await reviewer.locator('a[href="/admin/factory"]').click();
    await reviewer.locator("summary").click();
    await assertSound(reviewer);
    await reviewer.getByRole("link", { name: "ویرایش" }).click();
    await reviewer.getByLabel("پاسخ درست").fill("شهر اصفهان");
    await reviewer.locator("[name=difficulty]").selectOption("hard");
    await assertSound(reviewer);
    await reviewer.locator("form .primary").click();
    await reviewer.locator(".notice").waitFor();
    await reviewer.goto("/factory");
    await assertSound(reviewer);

    await author.goto("/factory");
    await author.locator('[data-state="approved"]').waitFor();
    assert.deepEqual((await published(site)).map((one) => [one.fa.answer, one.difficulty]), [[
      "شهر اصفهان",
      "hard",
    ]]);
  },
);

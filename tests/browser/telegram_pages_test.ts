import assert from "node:assert/strict";
import { actionButton } from "../support/browser.ts";
import { LIGHT, miniAppTest } from "../telegram/mini_app.ts";
import { SARA } from "../telegram/stand_in.ts";

miniAppTest("a live quiz and plain pages work in Telegram's frame", async ({ site, launch }) => {
  const [host] = await site.room("quiz", ["امید"], {}, "fa");
  const { page, shell, screen } = await launch(SARA, `room_${host.code}`, LIGHT);
  const root = screen.locator("html");
  assert.equal(await screen.locator("[name=name]").inputValue(), "سارا");
  assert.equal(await root.getAttribute("data-theme"), "sand");

  await page.context().setOffline(true);
  await screen.locator("[name=name]").fill("سارا جان");
  await screen.locator("form .primary").click();
  await shell.locator(".lost").waitFor();
  assert.equal(await screen.locator("[name=name]").inputValue(), "سارا جان");
  await page.context().setOffline(false);
  const pushed = page.waitForEvent("websocket").then((one) => one.waitForEvent("framereceived"));
  await shell.locator(".lost button").click();
  assert.equal(JSON.parse((await pushed).payload).you.name, "سارا جان");

  await screen.locator("[data-share]").click();
  const shared = await shell.evaluate(() => asked.find(([name]) => name === "openTelegramLink"));
  assert.equal(
    new URL(shared[1]).searchParams.get("url"),
    `https://t.me/lamma_test_bot?startapp=room_${host.code}`,
  );
  await host.act({ type: "start" });
  await host.act({ type: "answer", round: 1, option: 0 });
  await actionButton(screen, { type: "answer" }).first().click();
  await screen.locator(".room[data-phase=reveal]").waitFor();
  await host.act({ type: "switch", game: "likely", abandon: true });
  await screen.locator(".room.game-likely").waitFor();

  assert.equal(await shell.evaluate(() => hasBack), true);
  await shell.evaluate(() => pressBack());
  await screen.locator(".account-link").click();
  await screen.locator("a[href='/account/telegram']").click();
  await screen.locator("#birth summary").click();
  await screen.locator("[name=year]").selectOption("1990");
  await screen.locator("[name=month]").selectOption({ index: 3 });
  await screen.locator("button[value=birth]").click();
  await screen.locator("link[href*=leaderboards]").waitFor({ state: "attached" });
  assert.equal(await root.getAttribute("lang"), "fa");

  await screen.locator("a.brand").click();
  await screen.locator("a[href='/factory']").click();
  await screen.getByLabel("متن پرسش").fill("پل مارنان در کدام شهر است؟");
  await screen.getByLabel("پاسخ درست").fill("اصفهان");
  for (const [n, city] of ["شیراز", "تبریز", "یزد"].entries()) {
    await screen.locator("[name=wrong]").nth(n).fill(city);
  }
  await screen.locator("[name=category]").selectOption({ index: 1 });
  await screen.locator("form .primary").click();
  await screen.locator("[data-state=waiting]").waitFor();

  await shell.evaluate(() => {
    Telegram.WebApp.themeParams = { bg_color: "#101010" };
    themeChanged();
  });
  assert.equal(await root.getAttribute("data-theme"), "night");
});

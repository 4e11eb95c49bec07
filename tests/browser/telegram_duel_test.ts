import assert from "node:assert/strict";
import { DAY, MINUTE } from "@/lib/platform/clock.ts";
import { miniAppTest } from "../telegram/mini_app.ts";
import { SARA } from "../telegram/stand_in.ts";

/** Plays a round from the duel's page back to it. `screen` is a page or a frame. */
async function playRound(screen, isChooser) {
  await screen.locator(isChooser ? "[name=category]" : "button[value=play]").first().click();
  for (let question = 0; question < 3; question++) {
    await screen.locator("[data-live] [name=option]:enabled").first().click();
    await screen.locator("form:has([name=type][value=next]) button").click();
  }
  await screen.locator("[data-duel]").waitFor();
}

miniAppTest("a whole duel in Persian, one side in Telegram's frame", async (given) => {
  const { site, standIn, device, launch } = given;
  const omid = await device({ lang: "fa" });
  await omid.goto("/duels");
  await omid.locator("[name=name]").fill("امید");
  await omid.locator("button[value=friend]").click();
  await playRound(omid, true);
  const id = (await omid.locator("[data-invitation]").inputValue()).split("/").at(-1);

  const { shell, screen: sara } = await launch(SARA, `join_${id}`);
  await sara.locator("button[value=accept]").click();
  for (const turn of [1, 2, 3]) {
    await playRound(sara, false);
    await playRound(sara, true);
    await shell.evaluate(() => pressBack());
    await omid.reload();
    await playRound(omid, false);
    if (turn < 3) await playRound(omid, true);
    await standIn.until(() => standIn.messages.length === turn);
    site.clock.advance(MINUTE);
    await sara.locator(`a[href="/duels/${id}"]`).click();
  }
  for (const screen of [omid, sara]) await screen.locator(".duel-result").waitFor();
  assert.equal(await sara.locator("html").getAttribute("lang"), "fa");

  await shell.evaluate(() => pressBack());
  await sara.locator("button[value=friend]").click();
  const invitation = await sara.locator("[data-invitation]").inputValue();
  await sara.locator("[data-share]").click();
  const asked = await shell.evaluate(() => asked);
  const calls = (name) => asked.filter(([called]) => called === name);
  assert.equal(calls("requestWriteAccess").length, 1);
  assert.equal(
    new URL(calls("openTelegramLink")[0][1]).searchParams.get("url"),
    `https://t.me/lamma_test_bot?startapp=join_${invitation.split("/").at(-1)}`,
  );

  await site.deliver(2 * DAY - 60 * MINUTE);
  assert.deepEqual(
    standIn.messages.map(({ chat_id, text }) => [chat_id, text.match(/نوبت شماست|تمام شد/)?.[0]]),
    [[SARA.id, "نوبت شماست"], [SARA.id, "نوبت شماست"], [SARA.id, "تمام شد"]],
  );
  for (const message of standIn.messages) {
    assert.match(message.text, /امید/);
    assert.ok(message.reply_markup.inline_keyboard[0][0].url.endsWith(`=duel_${id}`));
  }
});

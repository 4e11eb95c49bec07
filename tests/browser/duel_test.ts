import assert from "node:assert/strict";
import { loadMatch } from "@/lib/duels/store.ts";
import { assertSound, browserTest, PHONE } from "../support/browser.ts";
import { acceptInvitation, invitationOf, playTurn, startDuel } from "./plays/duel.ts";

const MOST_PAGE_BYTES = 130_000;
const MOST_SCRIPT_BYTES = 35_000;

/** Loads the page again with nothing cached, and counts what crosses the wire. */
async function assertLight(page) {
  const session = await page.context().newCDPSession(page);
  const [types, bytes] = [new Map(), { all: 0, script: 0 }];
  session.on("Network.responseReceived", ({ requestId, type }) => types.set(requestId, type));
  session.on("Network.loadingFinished", ({ requestId, encodedDataLength }) => {
    bytes.all += encodedDataLength;
    if (types.get(requestId) === "Script") bytes.script += encodedDataLength;
  });
  await session.send("Network.enable");
  await session.send("Network.clearBrowserCache");
  await page.reload({ waitUntil: "networkidle" });
  await session.detach();
  const isLight = bytes.all > 0 && bytes.all <= MOST_PAGE_BYTES &&
    bytes.script <= MOST_SCRIPT_BYTES;
  assert.ok(isLight, `${page.url()}: ${JSON.stringify(bytes)}`);
}

browserTest(
  "two friends play a whole duel in Persian, one with script off",
  async ({ site, device }) => {
    const ava = await device({ ...PHONE, lang: "fa" });
    const bob = await device({ ...PHONE, lang: "fa", javaScriptEnabled: false });
    await ava.goto("/");
    await ava.locator("a[href='/duels']").click();
    await startDuel(ava, "friend", "نیلوفر");
    const invitation = await invitationOf(ava);
    const id = invitation.split("/").at(-1);
    const picking = (wording) => async (index) =>
      (await loadMatch(site.services.kv, id)).cards[index].order.indexOf(wording);
    assert.equal(await playTurn(ava, picking(0)), "no_rival");
    await bob.goto(invitation);
    await acceptInvitation(bob, "آرش");
    for (let turns = 3; turns > 0; turns--) {
      for (const [page, wording] of [[bob, 1], [ava, 0]]) {
        await page.goto(`/duels/${id}`);
        await playTurn(page, picking(wording));
      }
    }
    assert.match(await ava.locator(".duel-result").innerText(), /شما بردید[^]*\+۷۰/);
    await assertSound(ava);
    await ava.locator("[value=rematch]").click();
    await ava.locator("[data-duel=choose]").waitFor();
    await bob.goto("/duels");
    await bob.locator("a[href^='/duels/join/']").click();
    await acceptInvitation(bob);
    assert.equal(await playTurn(bob), "their_turn");
  },
);

browserTest(
  "a duel's pages are light and sound, and a time-out shows by itself",
  async ({ site, device }) => {
    const page = await device({ ...PHONE, lang: "fa" });
    const check = async () => {
      await assertLight(page);
      await assertSound(page);
    };
    await page.clock.install();
    await page.goto("/duels");
    await check();
    await startDuel(page, "friend", "نیلوفر");
    await check();
    await page.locator("[name=category]").first().click();
    await page.locator(".solo[data-live]").waitFor();
    await check();
    site.clock.jump(15_001);
    await page.clock.fastForward(15_001);
    await page.locator(".verdict.is-timeout").waitFor();
    await assertSound(page);
  },
);

import assert from "node:assert/strict";
import { GAMES } from "@/games.ts";
import {
  actionButton,
  assertFits,
  assertSound,
  browserTest,
  codeOf,
  hasScript,
  inPhase,
  isLive,
  joinAs,
  PHONE,
  shows,
  TV,
} from "../support/browser.ts";
import { playBluff } from "./plays/bluff.ts";
import { playDraw } from "./plays/draw.ts";
import { playLikely } from "./plays/likely.ts";
import { playOutsider } from "./plays/outsider.ts";
import { playQuiz } from "./plays/quiz.ts";

/** The host and the second phone against the other two; the first team wins one card. */
async function playBoard({ tv, phones }) {
  const [host] = phones;
  await host.locator('a[href^="/board?room="]').click();
  await host.locator("[value=random]").click();
  await host.locator("[name=category]:checked").first().waitFor();
  await host.locator("[value=start]").click();
  await isLive(host);
  await host.locator(".room-bar [data-menu]").click();
  for (const [n, phone] of phones.entries()) {
    if (phone !== host) await inPhase(phone, "board");
    await actionButton(phone, { type: "join_team", team: n >> 1 }).click();
  }
  await tv.locator(".team-members bdi").nth(3).waitFor();
  await host.locator(".room-bar [data-menu]").click();
  for (
    const action of [{ type: "open", card: 0 }, { type: "reveal" }, {
      type: "award",
      question: 1,
      team: 0,
    }]
  ) {
    await actionButton(host, action).click();
  }
  await shows(tv, ".card.is-played");
  await host.locator(".room-bar [data-menu]").click();
  await host.locator(".confirm summary").first().click();
  await actionButton(host, { type: "finish" }).click();
  await inPhase(tv, "finished");
}

const NIGHT = {
  quiz: playQuiz,
  outsider: playOutsider,
  bluff: playBluff,
  likely: playLikely,
  draw: playDraw,
  board: playBoard,
};

browserTest(
  "a TV and four phones play every game under one code, through to the champion",
  async ({ site, device }) => {
    const tv = await device({ ...TV, lang: "ar" });
    const phones = [
      await device({ ...PHONE, lang: "ar" }),
      await device({ ...PHONE, lang: "en" }),
      await device({ ...PHONE, lang: "fa", javaScriptEnabled: false }),
      await device({ ...PHONE, lang: "ar" }),
    ];
    const [host, , , unplugged] = phones;
    await unplugged.routeWebSocket(/./, (socket) => socket.close());
    const names = ["سارة", "Omar", "مریم", "خالد"];

    await host.goto("/");
    assert.equal(await host.evaluate(() => isSecureContext), false);
    await host.locator('a[href="/play/quiz"]').click();
    await host.locator("[name=name]").fill(names[0]);
    await host.locator("form .primary").click();
    await isLive(host);
    const code = codeOf(host);
    await tv.goto("/tv");
    await tv.locator("#code").fill(code);
    await tv.keyboard.press("Enter");
    for (const n of [1, 2, 3]) await joinAs(phones[n], code, names[n]);
    await tv.getByText(names[3]).waitFor();

    const medals = names.map(() => [0, 0, 0]);
    for (const [game, play] of Object.entries(NIGHT)) {
      if (game !== "quiz") {
        await host.locator("main [data-menu]").click();
        await actionButton(host, { type: "switch", game }).click();
      }
      for (const page of [tv, ...phones]) {
        await shows(page, `.game-${game}[data-phase=lobby]`);
        if (hasScript(page)) await isLive(page);
      }
      for (const page of [tv, host]) await assertFits(page);
      await play({ site, tv, phones });
      await assertFits(tv);
      for (const { player, rank } of GAMES.get(game).rules.standings(await site.stateOf(code))) {
        if (rank <= 3) medals[player][rank - 1]++;
      }
    }

    await host.locator("main [data-menu]").click();
    await actionButton(host, { type: "end_night" }).click();
    for (const page of [tv, ...phones]) await inPhase(page, "champion");
    await assertSound(tv);
    const { night } = (await site.api(`/rooms/${code}`)).body;
    assert.equal(night.gamesPlayed, 6);
    assert.deepEqual(
      night.top.toSorted((a, b) => a.seat - b.seat).map((row) => row.medals),
      medals,
    );
    const best = medals.map((counts) => counts.join("")).sort().at(-1);
    const champions = names.filter((_, n) => medals[n].join("") === best);
    assert.deepEqual(await tv.locator(".champion bdi").allInnerTexts(), champions);
  },
);

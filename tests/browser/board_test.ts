import assert from "node:assert/strict";
import { balanceOf } from "@/lib/ledger/ledger.ts";
import { CATEGORIES } from "../board/support.ts";
import {
  actionButton,
  assertFits,
  assertSound,
  browserTest,
  codeOf,
  hasScript,
  isLive,
  joinAs,
  PHONE,
  shows,
  TV,
} from "../support/browser.ts";

async function setUp(page, categories = CATEGORIES) {
  await page.goto("/");
  await page.locator('a[href="/board"]').click();
  for (const id of categories) await page.locator(`[name=category][value="${id}"]`).check();
  await page.locator("[name=mode][value=surprises]").check();
  await page.locator("[value=start]").click();
  await (hasScript(page) ? isLive(page) : page.locator(".room").waitFor());
}

/** Presses a button, and waits for the room to have moved on. */
async function press(page, action) {
  const version = await page.locator(".room").getAttribute("data-version");
  await actionButton(page, action).first().click();
  await page.locator(`.room:not([data-version="${version}"])`).waitFor();
}

async function giveCard(page, team, card) {
  await page.locator(".team summary").nth(team).click();
  await press(page, { type: "host_card", team, card });
}

async function playWholeRound(site, page) {
  await setUp(page);
  const state = () => site.stateOf(codeOf(page));
  const met = { surprises: 0, wheels: 0, right: 0 };

  async function judge(team) {
    const { deck, open } = await state();
    const { answer, explanation } =
      (open.source === "card" ? deck.cards : deck.extras)[open.index].prompt.wordings.ar;
    // The page as it is, and as a reload would bring it, with its island's props.
    const served =
      await (await page.evaluate(() => fetch(location.href).then((r) => r.text())).catch(() =>
        page.content()
      ));
    for (const html of [await page.content(), served]) {
      assert.ok(!html.includes('class="answer"') && !html.includes('"answer":'));
      assert.ok(!explanation || !html.includes(explanation));
      assert.ok(!html.includes(`>${answer}<`) && !html.includes(JSON.stringify(answer)), answer);
    }
    met.surprises += await page.locator(".surprise").count();
    await press(page, { type: "reveal" });
    assert.equal(await page.locator(".answer strong").innerText(), answer);
    await assertFits(page);
    await press(page, { type: "award", question: open.serial, team });
  }

  async function spin(team) {
    await press(page, { type: "spin" });
    await assertFits(page);
    await press(page, { type: "ask" });
    await judge(team);
  }

  async function clearWheels() {
    for (; (await state()).wheel?.tiebreak === false; met.wheels++) await spin(null);
  }

  for (let card = 0; card < 35; card++) {
    await press(page, { type: "open", card });
    const [a, b] = (await state()).teams.map(({ score }) => score);
    await judge(a <= b ? 0 : 1);
    met.right++;
    await clearWheels();
  }
  // Level the scores with the host's cards, so that the round ends in a tie.
  for (;;) {
    const [a, b] = (await state()).teams.map(({ score }) => score);
    const [leader, gap] = a > b ? [0, a - b] : [1, b - a];
    if (gap === 0) break;
    await giveCard(
      page,
      gap >= 100 ? leader : 1 - leader,
      gap >= 300 ? "red" : gap >= 100 ? "yellow" : "bonus",
    );
    await clearWheels();
  }
  await press(page, { type: "open", card: 35 });
  await judge(null);
  assert.ok((await state()).wheel.tiebreak);
  await spin(1);

  assert.match(await page.locator(".headline").innerText(), /الفوز لفريق .النجوم/);
  assert.equal(met.surprises, 10);
  assert.ok(met.wheels >= 2);
  const { seats } = await site.services.rooms.find(codeOf(page), {
    playerId: null,
    address: "test",
  });
  assert.equal(await balanceOf(site.services.kv, seats[0].playerId, "shop"), met.right);
  await page.goto("/board/history");
  assert.match(await page.locator("main h2").innerText(), /النجوم/);
}

for (const javaScriptEnabled of [true, false]) {
  browserTest(
    `a whole round with surprises, wheels and a tie-break, script ${
      javaScriptEnabled ? "on" : "off"
    }`,
    async ({ site, device }) => {
      const page = await device({ ...TV, lang: "ar", javaScriptEnabled });
      await page.goto("/settings");
      await page.locator("[name=latinDigits][value=true]").check();
      await page.locator(".save").click();
      await page.locator(".notice").waitFor();
      await playWholeRound(site, page);
    },
  );
}

browserTest(
  "a remote's arrows and OK play a card, and the keys and the zoom work",
  async ({ site, device }) => {
    const page = await device(TV);
    await setUp(page);
    await assertSound(page);
    const keys = async (...names) => {
      for (const name of names) await page.keyboard.press(name);
    };
    await keys("ArrowRight", "ArrowRight", "ArrowDown", "Enter");
    await page.locator(".prompt img").first().waitFor();
    assert.equal((await site.stateOf(codeOf(page))).open.index, 8);
    await keys("p");
    await page.locator(".timer.is-paused").waitFor();
    await assertSound(page);

    await page.locator("[data-zoom]").first().click();
    await page.locator(".zoom[open]").waitFor();
    await page.setViewportSize(PHONE.viewport);
    const { width } = await page.locator(".zoom img").boundingBox();
    assert.equal(Math.round(width), 0.9 * PHONE.viewport.width);
    await page.setViewportSize(TV.viewport);
    for (let taps = 0; taps < 6; taps++) {
      await page.getByRole("button", { name: "Zoom in" })
        .click();
    }
    await page.locator('.zoom .frame[style*="scale(5)"]').waitFor();
    await keys("Escape");
    await page.locator(".zoom").waitFor({ state: "hidden" });

    await keys("Space");
    await page.locator(".answer").waitFor();
    await assertSound(page);
    await keys("ArrowRight", "Enter");
    await page.locator(".board").waitFor();
    assert.ok((await site.stateOf(codeOf(page))).teams[1].score >= 300);
  },
);

browserTest(
  "a double tap, a reload and the back button lose nothing and pay once",
  async ({ site, device }) => {
    const page = await device(TV);
    await setUp(page);
    await press(page, { type: "open", card: 12 });
    await actionButton(page, { type: "reveal" }).dblclick({ delay: 60 });
    await page.reload();
    await isLive(page);
    await actionButton(page, { type: "award", question: 1, team: 0 }).dblclick({ delay: 60 });
    await page.locator(".board").waitFor();
    await page.locator(".brand").click();
    await page.getByText("Go back in").waitFor();
    await page.goBack();
    await page.locator(".card.is-played").waitFor();
    const { outcomes, questionsOpened } = await site.stateOf(codeOf(page));
    assert.deepEqual([outcomes.filter(Boolean).length, outcomes[12].winner, questionsOpened], [
      1,
      0,
      1,
    ]);
  },
);

browserTest(
  "a host runs the board from a phone, and peeks, while the TV and a team follow",
  async ({ site, device }) => {
    const [host, guest, tv] = [
      await device(PHONE),
      await device({ ...PHONE, lang: "fa" }),
      await device(TV),
    ];
    await setUp(host);
    const code = codeOf(host);
    await tv.goto(`/tv/${code}`);
    await joinAs(guest, code, "سارا");
    await actionButton(guest, { type: "join_team", team: 0 }).click();
    await tv.getByText("سارا").waitFor();
    await assertSound(guest);

    await press(host, { type: "open", card: 14 });
    await press(host, { type: "peek" });
    const answer = await host.locator(".secret strong").innerText();
    await assertSound(host);
    await host.evaluate(() => scrollTo(0, 0));
    const { y, height } = await actionButton(host, { type: "reveal" }).boundingBox();
    assert.ok(y + height <= PHONE.viewport.height, "the reveal is below the fold");
    await shows(tv, ".timer");
    assert.ok(!(await tv.content()).includes(`>${answer}<`));

    await actionButton(guest, { type: "help", question: 1, team: 0, help: "two_answers" }).click();
    await tv.locator(".two-answers").getByText(answer, { exact: true }).waitFor();
    site.clock.advance(60_000);
    await tv.locator(".question-head").getByText("Passed to").waitFor();
    site.clock.advance(30_000);
    assert.equal(await tv.locator(".answer strong").innerText(), answer);
  },
);

browserTest(
  "six teams and 24 categories fit a TV, and the host picks which team steals",
  async ({ device }) => {
    const page = await device({ viewport: { width: 1920, height: 1080 } });
    await page.goto("/board");
    await page.locator('[name=teamCount][value="6"]').check();
    assert.equal(await page.locator("[name=team]:visible").count(), 6);
    for (let n = 0; n < 24; n++) {
      await page.locator("[name=category]").nth(n).evaluate((box) => box.click());
    }
    await page.locator("[value=start]").click();
    await isLive(page);
    assert.equal(await page.locator(".card").count(), 144);
    await assertFits(page);
    await press(page, { type: "open", card: 143 });
    await assertFits(page);
    await page.locator(".helps summary").click();
    await press(page, { type: "help", question: 1, team: 4, help: "steal_turn" });
    assert.equal(await page.locator(".team").nth(4).getAttribute("aria-current"), "true");
  },
);

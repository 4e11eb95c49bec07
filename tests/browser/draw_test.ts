import assert from "node:assert/strict";
import { GAMES } from "@/games.ts";
import { wordOf } from "@/lib/games/draw/state.ts";
import { drawingWords } from "@/lib/party/draw.ts";
import { startDrawing } from "../ink/support.ts";
import {
  assertSound,
  browserTest,
  HOST,
  inPhase,
  isLive,
  PHONE,
  shows,
  TV,
} from "../support/browser.ts";
import { CANVAS, pictureOn, sendGuess, showsColor, stroke } from "../support/canvas.ts";

const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 568 } };
const BOX = [[100, 100], [300, 100], [300, 300], [100, 300], [100, 100]];
const FIRST_HINT_MS = 32_000;

/** A drawing between two guests, whose secrets serve both as tokens and as cookies. */
async function guestsDrawing(site, lang) {
  const [opener] = await site.room("draw", ["Opener"], {}, lang);
  const guests = [site.visitor(), site.visitor()];
  for (const [n, guest] of guests.entries()) {
    await guest.post(`/r/${opener.code}`, { name: `G${n}` });
  }
  await opener.act({ type: "hand_over", seat: 1 });
  await opener.act({ type: "leave" });
  return startDrawing(guests.map(({ secret }) => site.seat(opener.code, secret)));
}

async function sit(page, site, { code, token }) {
  const url = `http://${HOST}:${site.listen()}`;
  await page.context().addCookies([{ name: "lamma_guest", value: token, url }]);
  await page.goto(`/r/${code}`);
  return page;
}

async function openTv(device, code, options) {
  const tv = await device({ ...TV, ...options });
  await tv.goto(`/tv/${code}`);
  await isLive(tv);
  return tv;
}

const pick = (page, name) => page.locator(`[data-color=${name}], [data-tool=${name}]`).click();

/** The games, with `draw` dealing one word for each language. */
function dealing(words) {
  const entry = GAMES.get("draw");
  const deal = (_, { lang }) => {
    const card = drawingWords(lang).find(({ word }) => word === words[lang]);
    return { lang, offers: [[card, card, card], [card, card, card]] };
  };
  return { games: new Map([...GAMES, ["draw", { ...entry, dealer: { ...entry.dealer, deal } }]]) };
}

browserTest("finger, pen and mouse draw one picture on every screen", async ({ site, device }) => {
  const { drawer, guesser } = await guestsDrawing(site);
  const laptop = await sit(await device({ ...TV, hasTouch: true }), site, drawer);
  const phone = await device(SMALL_PHONE);
  await phone.routeWebSocket(/live/, (socket) => socket.close());
  await sit(phone, site, guesser);
  await isLive(laptop);

  await stroke(laptop, BOX, "finger");
  await pick(laptop, "blue");
  await pick(laptop, "width");
  await stroke(laptop, [[500, 100], [700, 100]], "pen");
  await stroke(laptop, [[500, 500], [700, 500]], "mouse");
  await pick(laptop, "fill");
  await stroke(laptop, [[200, 200]]);
  await pick(laptop, "eraser");
  await stroke(laptop, [[600, 450], [600, 550]]);
  const expected = { black: [300, 200], blue: [200, 200], white: [600, 500] };
  for (const page of [phone, laptop]) {
    await showsColor(page, [600, 110], "blue");
    for (const [color, point] of Object.entries(expected)) await showsColor(page, point, color);
  }
  await pick(laptop, "clear");
  await showsColor(phone, [200, 200], "white");
  await pick(laptop, "undo");
  await pick(laptop, "undo");
  for (const page of [phone, laptop]) await showsColor(page, [600, 500], "blue");
  const picture = await pictureOn(laptop);
  assert.equal(await pictureOn(phone), picture);

  await phone.setViewportSize({ width: 568, height: 320 });
  assert.equal(await pictureOn(phone), picture, "after turning");
  for (const page of [phone, laptop]) {
    await page.reload();
    await showsColor(page, [600, 500], "blue");
    assert.equal(await pictureOn(page), picture, "after a reload");
    await assertSound(page);
  }
});

browserTest("a small phone draws without scrolling, through a lost connection", async (
  { site, device },
) => {
  const { drawer } = await guestsDrawing(site, "ar");
  const phone = await sit(await device({ ...SMALL_PHONE, lang: "ar" }), site, drawer);
  const tv = await openTv(device, drawer.code);
  await isLive(phone);
  await assertSound(phone);
  for (const button of await phone.locator(".toolbox button").all()) {
    const { y, width, height } = await button.boundingBox();
    assert.ok(width >= 44 && height >= 44 && y > 568 / 2 && y + height <= 568);
  }

  await phone.evaluate(() => document.body.style.minHeight = "300vh");
  await stroke(phone, [[400, 550], [400, 400], [400, 200], [400, 50]], "finger");
  await showsColor(tv, [400, 60], "black");
  assert.equal(await phone.evaluate(() => scrollY), 0);

  // The server stores this batch, but its answer never comes.
  await phone.route(/\/ink\//, async (route) => {
    const request = route.request();
    if (request.method() === "POST") {
      await site.api(`/rooms/${drawer.code}/ink/0`, { ...drawer, body: request.postData() });
    }
    await route.abort();
  });
  await tv.context().setOffline(true);
  await Promise.all([
    phone.waitForEvent("requestfailed", (request) => request.method() === "POST"),
    pick(phone, "undo"),
  ]);
  await stroke(phone, BOX, "finger");
  await phone.unroute(/\/ink\//);
  await tv.context().setOffline(false);
  await showsColor(tv, [100, 200], "black");
  await showsColor(tv, [400, 60], "white");
  assert.equal(await pictureOn(tv), await pictureOn(phone));
  const { body: { batches } } = await site.api(`/rooms/${drawer.code}/ink/0`);
  assert.equal(batches.flatMap(({ marks }) => marks).filter((m) => m.type === "undo").length, 1);
});

browserTest(
  "a hint runs in its word's direction, whatever the page's",
  async ({ site, device }) => {
    for (const wordLang of ["ar", "en"]) {
      const { host } = await startDrawing(await site.room("draw", ["A", "B"], {}, wordLang));
      site.clock.advance(FIRST_HINT_MS);
      const state = await site.stateOf(host.code);
      const { word } = wordOf(state, state.turn);
      const [place] = state.turn.hintOrder;
      for (const lang of ["ar", "en"]) {
        const tv = await openTv(device, host.code, { lang });
        assert.equal(await tv.locator("html").getAttribute("lang"), lang);
        const fromTheLeft = await tv.locator(".blanks b").evaluateAll((blanks) =>
          blanks.sort((a, b) => a.getBoundingClientRect().x - b.getBoundingClientRect().x)
            .map((blank) => blank.textContent)
        );
        const hint = [...word.replace(" ", "")].map((letter, n) => n === place ? letter : "");
        assert.deepEqual(fromTheLeft, wordLang === "ar" ? hint.reverse() : hint);
        assert.ok(!(await tv.content()).includes(word));
        await assertSound(tv);
        await tv.context().close();
      }
    }
  },
  dealing({ ar: "كرسي", en: "ice cream" }),
);

browserTest(
  "a guess is folded, and a close one stays with its writer",
  async ({ site, device }) => {
    const { guesser } = await guestsDrawing(site, "ar");
    const phone = await sit(await device({ ...SMALL_PHONE, lang: "fa" }), site, guesser);
    const tv = await openTv(device, guesser.code);
    await isLive(phone);
    await sendGuess(phone, "<b>بيت</b>");
    await tv.getByText("<b>بيت</b>").last().waitFor();
    await sendGuess(phone, "كراسي");
    await shows(tv, ".guesses .is-close");
    await phone.locator(".pinned").getByText("كراسي").waitFor();
    assert.ok(!(await tv.content()).includes("كراسي"));
    await assertSound(phone);

    // What a keyboard leaves of a small screen.
    await phone.setViewportSize({ width: 320, height: 300 });
    await phone.waitForFunction((canvas) =>
      [".blanks", canvas, "[name=text]"].every((selector) => {
        const { top, bottom } = document.querySelector(selector).getBoundingClientRect();
        return top >= 0 && bottom <= innerHeight;
      }), CANVAS);
    await sendGuess(phone, "الكرسى");
    await inPhase(tv, "reveal");
    assert.equal((await guesser.view()).you.score, 10);
  },
  dealing({ ar: "كرسي" }),
);

browserTest("a TV holds twenty players and a full gallery", async ({ site, device }) => {
  const names = Array.from({ length: 20 }, (_, n) => `Abdulrahman Ali ${n}`);
  const seats = await site.room("draw", names, { rounds: 3 });
  const { host } = await startDrawing(seats);
  for (const seat of seats) await seat.act({ type: "ready" });
  for (const seat of seats) await seat.act({ type: "guess", turn: 0, text: "zz ".repeat(13) });
  const tv = await openTv(device, host.code);
  await assertSound(tv);
  const last = await tv.locator(".tally li").nth(19).boundingBox();
  assert.ok(last.y + last.height <= TV.viewport.height);

  // A blank sheet is not shown, so each gets a dot.
  const body = { seq: 0, marks: [{ type: "line", color: "red", width: 55, points: [[400, 300]] }] };
  for (let view = await host.view(); view.turn; view = await host.act({ type: "skip" })) {
    if (view.phase !== "draw") continue;
    const { number, drawer } = view.turn;
    await site.api(`/rooms/${host.code}/ink/${number}`, { token: seats[drawer].token, body });
  }
  await inPhase(tv, "gallery");
  assert.equal((await host.view()).gallery.drawings.length, 60);
  assert.ok(await tv.locator(".wall").evaluate((wall) => wall.scrollHeight <= wall.clientHeight));
  await assertSound(tv);
  for (const [turn, seat] of seats.entries()) await seat.act({ type: "vote", award: "best", turn });
  for (const phase of ["awards", "finished"]) {
    await host.act({ type: "skip" });
    await inPhase(tv, phase);
    await assertSound(tv);
  }
});

browserTest("with script off, the game says that it needs script", async ({ site, device }) => {
  const { guesser } = await guestsDrawing(site);
  const phone = await sit(await device({ ...PHONE, javaScriptEnabled: false }), site, guesser);
  assert.match(await phone.locator("main").innerText(), /^This game needs JavaScript/);
  assert.ok(await phone.locator(CANVAS).isHidden());
});

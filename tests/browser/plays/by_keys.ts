// A round of each party game for a host who has only the keyboard and a screen reader.
import assert from "node:assert/strict";
import { factOf } from "@/lib/games/bluff/state.ts";
import { wordOf } from "@/lib/games/draw/state.ts";
import { actionButton, HOST, isLive, PHONE } from "../../support/browser.ts";

const MOST_TABS = 40;

export function isTold(page, text) {
  return page.waitForFunction((text) => {
    const told = document.querySelector(".announcer[aria-live=polite]").textContent;
    return told.replace(/[\u2068\u2069]/g, "").includes(text);
  }, text);
}

export function hasFocusOn(page, selector) {
  return page.waitForFunction((selector) => document.activeElement.matches(selector), selector);
}

async function tabToAndPress(target) {
  const { keyboard } = target.page();
  for (let tabs = 0; !await target.evaluate((node) => node.matches(":focus")); tabs++) {
    assert.ok(tabs < MOST_TABS, `Tab does not reach ${target}`);
    await keyboard.press("Tab");
  }
  await keyboard.press("Enter");
}

async function typeAndSend(page, text) {
  await hasFocusOn(page, "[name=text]");
  await page.keyboard.type(text);
  await page.keyboard.press("Enter");
}

/** Starts a game from its lobby. Amal is at the keys; Badr and Dana play by the API. */
export async function seatAtKeys({ site, device }, game) {
  const host = site.visitor();
  const { location } = await host.post(`/play/${game}`, { name: "Amal" });
  const code = location.split("/").at(-1);
  const others = [await site.join(code, "Badr"), await site.join(code, "Dana")];
  const seats = [site.seat(code, host.secret), ...others];
  const page = await device(PHONE);
  const cookie = { name: "lamma_guest", value: host.secret, domain: HOST, path: "/" };
  await page.context().addCookies([cookie]);
  await page.goto(location);
  await isLive(page);
  const press = (action) => tabToAndPress(actionButton(page, action));
  await press({ type: "start" });
  return {
    page,
    seats,
    press,
    told: (text) => isTold(page, text),
    state: () => site.stateOf(code),
    othersAct: (action) => Promise.all(others.map((seat) => seat.act(action))),
  };
}

async function bluff({ page, press, told, state, othersAct }) {
  await told("Write a believable lie");
  const { text, answer } = factOf(await state());
  await told(text);
  const box = page.locator("[name=text]");
  await box.fill("Half a");
  await page.locator("[data-menu]").first().press("Enter");
  await page.locator(".menu").waitFor();
  await page.locator("[data-menu]").first().press("Enter");
  assert.equal(await box.inputValue(), "Half a", "the menu keeps what was typed");
  await box.fill("");
  await typeAndSend(page, "Fib one");
  await told("Your lie is in");
  await othersAct({ type: "lie", round: 1, text: "Fib two" });
  await told("FIB TWO");
  const { options } = await state();
  await press({ type: "pick", round: 1, option: options.findIndex(({ isTruth }) => isTruth) });
  await told("Your pick is in");
  const option = options.findIndex(({ text }) => text === "Fib one");
  await othersAct({ type: "pick", round: 1, option });
  await told("Fib one: A lie! Believed by Badr, Dana. Made up by Amal");
  await hasFocusOn(page, ".host-step button");
  await page.keyboard.press("Enter");
  await told(`The truth: ${answer}`);
  await told("Your place: 1. 4 points");
}

async function likely({ seats: [host], press, told, state, othersAct }) {
  await told("Pick one");
  const vote = { type: "vote", round: 1, player: 1 };
  await press(vote);
  await told("Your vote is in");
  await othersAct(vote);
  await told(`${(await state()).deck.cards[0].title}: Badr`);
  while ((await host.act({ type: "skip" })).phase !== "finished");
  await told("Your place: 1. 1 point");
}

async function outsider({ page, seats, press, told, state, othersAct }) {
  await told("Look at your card");
  const { card, circle, outsiders: [out] } = (await state()).round;
  await tabToAndPress(page.locator(".secret-card summary"));
  await page.locator(".secret").waitFor();
  assert.ok(!(await page.locator(".announcer").textContent()).includes(card.word));
  await press({ type: "ready", round: 1 });
  await othersAct({ type: "ready", round: 1 });
  for (const [turn, asker] of circle.entries()) {
    if (asker === 0) await told("Your turn to ask!");
    await press({ type: "asked", round: 1, turn });
  }
  await told("Who is the outsider?");
  await press({ type: "vote", round: 1, suspect: out || 1 });
  await told("Your vote is in");
  for (const voter of [1, 2]) {
    await seats[voter].act({ type: "vote", round: 1, suspect: voter === out ? 0 : out });
  }
  await told(`Caught! ${["Amal", "Badr", "Dana"][out]}`);
  await seats[out].act({ type: "guess", round: 1, option: 0 });
  await told(`The word was ${card.word}`);
}

async function draw({ page, seats, press, told, state, othersAct }) {
  await told("Pencils ready!");
  await page.locator("[data-player]").waitFor({ state: "attached" });
  await othersAct({ type: "ready" });
  const skip = () => seats[0].act({ type: "skip" });
  for (let view = await skip(); view.turn; view = await skip()) {
    const { number: turn, drawer } = view.turn;
    if (drawer === 0) {
      await told("Your turn!");
      await press({ type: "choose", turn, option: 1 });
      await told("Drawn by Amal");
    } else await skip();
    const drawing = await state();
    const { word } = wordOf(drawing, drawing.turn);
    if (drawer !== 0) {
      await told("letters");
      await typeAndSend(page, word);
      await told("You got it!");
    }
    await skip();
    await told(`The word was ${word}`);
  }
  await told("Amal wins!");
}

export const BY_KEYS = { bluff, likely, outsider, draw };

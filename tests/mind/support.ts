// Plays the mind games in a browser, by what is on the screen and with real input.
import { z } from "zod";
import { readContent } from "@/lib/platform/content.ts";

const DOTS_LEVELS = readContent("mind/dots.jsonl", z.unknown());

export function inSyncState(page, state) {
  return page.locator(`[data-sync="${state}"]`).waitFor();
}

export function pressPrimary(page) {
  return page.locator(".mind-card .primary").click();
}

/** Waits for something, and hurries the page's timers. Needs `page.clock.install()` first. */
export async function hurryTo(page, selector) {
  const giveUpAt = Date.now() + 45_000;
  while (await page.locator(selector).count() === 0) {
    if (Date.now() > giveUpAt) throw new Error(`never showed ${selector}`);
    await page.clock.fastForward(700);
  }
}

/** Drags through points: by finger on a touch screen, else by mouse. */
export async function drag(page, [first, ...rest]) {
  if (await page.evaluate(() => navigator.maxTouchPoints === 0)) {
    await page.mouse.move(first.x, first.y);
    await page.mouse.down();
    for (const { x, y } of rest) await page.mouse.move(x, y);
    return await page.mouse.up();
  }
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", first);
  for (const point of rest) await touch("touchMove", point);
  await touch("touchEnd");
  await session.detach();
}

/** The dots level on the screen, with its number. */
export async function shownDots(page) {
  const number = Number(await page.locator(".dots").getAttribute("data-level"));
  return { number, ...DOTS_LEVELS[number - 1] };
}

export async function drawDots(page, size, lines) {
  const { x, y, width } = await page.locator(".dots-board").boundingBox();
  const middle = (place) => (Math.floor(place) + 0.5) * width / size;
  for (const line of lines) {
    await drag(
      page,
      line.map((cell) => ({ x: x + middle(cell % size), y: y + middle(cell / size) })),
    );
  }
}

/** From a start or a result card, solves the next dots level. Gives its number. */
export async function solveDots(page) {
  await pressPrimary(page);
  const { number, size, lines } = await shownDots(page);
  await drawDots(page, size, lines);
  await page.locator(".dots[data-solved], .mind-result").waitFor();
  return number;
}

async function clickMiddle(page, selector) {
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
}

/** Plays squares to its result card: so many orders right, then three slips. Needs `hurryTo`. */
export async function playSquares(page, { right = 1, way = "forwards", byKeys = false } = {}) {
  await page.evaluate(() => {
    if (globalThis.lit) return;
    globalThis.lit = new Set();
    new MutationObserver(() => {
      const square = document.querySelector(".is-lit")?.dataset.square;
      if (square) globalThis.lit.add(Number(square));
    }).observe(document.body, { subtree: true, attributeFilter: ["class"] });
  });
  await page.locator(`[data-way="${way}"]`).click();
  for (let round = 0; round < right + 3; round++) {
    await hurryTo(page, `.squares[data-phase="${way}"]`);
    const seen = await page.evaluate(() => {
      const order = [...globalThis.lit];
      globalThis.lit.clear();
      return order;
    });
    const order = way === "forwards" ? seen : seen.toReversed();
    for (const square of round < right ? order : [order[1]]) {
      if (byKeys) await page.keyboard.press(`Numpad${"789456123"[square]}`);
      else await clickMiddle(page, `[data-square="${square}"]`);
    }
  }
  await hurryTo(page, ".mind-result");
}

/** Notes each lamha scene as it is shown. Call it before the session starts. */
export function watchLamha(page) {
  return page.evaluate(() =>
    new MutationObserver(() => {
      const scene = document.querySelector("[data-show=scene] .scene-layer");
      if (!scene) return;
      const [{ car }, { star }] = ["[data-car]", "[data-star]"]
        .map((part) => scene.querySelector(part).dataset);
      globalThis.glimpsed = { car, star: Number(star) };
    }).observe(document.body, { subtree: true, attributeFilter: ["data-show"] })
  );
}

/** Answers the next lamha trial. Needs `watchLamha` and `hurryTo`. */
export async function answerLamha(page, { isRight = true, byKeys = false } = {}) {
  await hurryTo(page, '.lamha[data-step="car"]');
  const { car, star } = await page.evaluate(() => globalThis.glimpsed);
  const direction = isRight ? star : (star + 1) % 8;
  if (byKeys) {
    const isFirst = await page.locator("[data-pick]").first().getAttribute("data-pick") === car;
    await page.keyboard.press(isFirst ? "Digit1" : "Digit2");
    await page.keyboard.press(`Numpad${"89632147"[direction]}`);
  } else {
    await clickMiddle(page, `[data-pick="${car}"]`);
    await clickMiddle(page, `[data-direction="${direction}"]`);
  }
}

/** Plays a whole lamha session from its start card, missing every fourth trial. */
export async function playLamha(page) {
  await watchLamha(page);
  await pressPrimary(page);
  for (let trial = 1; trial <= 30; trial++) await answerLamha(page, { isRight: trial % 4 !== 0 });
  await hurryTo(page, ".mind-result");
}

/** Tabs to a start card's main button, and presses it. */
export async function startByKeys(page) {
  await page.locator(".mind-card .primary:enabled").waitFor();
  while (await page.locator(".primary:focus").count() === 0) await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
}

/** Gives a function that walks a board's cursor to a cell. `onward` is the key for the next column. */
export function cursorOn(page, { size, cursor, onward }) {
  const back = onward === "Right" ? "Left" : "Right";
  const arrows = { 1: onward, [-1]: back, [size]: "Down", [-size]: "Up" };
  return async (cell) => {
    while (cursor !== cell) {
      const step = Math.sign(cell % size - cursor % size) || size * Math.sign(cell - cursor);
      await page.keyboard.press(`Arrow${arrows[step]}`);
      cursor += step;
    }
  };
}

export async function solveDotsByKeys(page) {
  const { size, lines } = await shownDots(page);
  const moveTo = cursorOn(page, { size, cursor: lines[0][0], onward: "Right" });
  for (const [first, ...rest] of lines) {
    await moveTo(first);
    await page.keyboard.press("Space");
    for (const cell of rest) await moveTo(cell);
  }
}

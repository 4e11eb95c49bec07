// Solves the three word games in a browser, with real pointer moves.
import { z } from "zod";
import { tilesOf } from "@/lib/mind/arabic/letters.ts";
import { paperOf } from "@/lib/mind/paper/issues.ts";
import { hidingPlaces } from "@/lib/mind/search/rules.ts";
import { readContent } from "@/lib/platform/content.ts";
import { cursorOn, drag, pressPrimary } from "./support.ts";

export const WORD_BOARDS = readContent("mind/words.jsonl", z.unknown());
export const WORD_SEARCHES = readContent("mind/search.jsonl", z.unknown());

function middlesOf(page, selector) {
  return page.locator(selector).evaluateAll((elements) =>
    elements.map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2, letter: element.textContent };
    })
  );
}

async function numberIn(page, selector, attribute) {
  return Number(await page.locator(selector).getAttribute(attribute));
}

export async function shownBoard(page) {
  const number = await numberIn(page, ".words", "data-level");
  return { number, ...WORD_BOARDS[number - 1] };
}

export async function swipeWord(page, word) {
  const tiles = await middlesOf(page, ".wheel button");
  const take = (wanted) => tiles.splice(tiles.findIndex(({ letter }) => letter === wanted), 1)[0];
  await drag(page, [...tilesOf(word)].map(take).map(({ x, y }) => ({ x, y })));
}

/** From a start or a result card, solves the next word board. Gives its number. */
export async function solveWords(page) {
  await pressPrimary(page);
  const { number, entries } = await shownBoard(page);
  for (const { word } of entries) await swipeWord(page, word);
  await page.locator(".words[data-solved], .mind-result").waitFor();
  return number;
}

export async function shownSearch(page) {
  const number = await numberIn(page, ".search", "data-level");
  return { number, ...WORD_SEARCHES[number - 1] };
}

/** Drags along each of some words, given by their cells. */
export async function dragWords(page, places) {
  const cells = (await middlesOf(page, "[role=gridcell]")).map(({ x, y }) => ({ x, y }));
  for (const line of places) await drag(page, [line[0], line[1], line.at(-1)].map((n) => cells[n]));
}

/** From a start or a result card, solves the next word search. Gives its number. */
export async function solveSearch(page) {
  await pressPrimary(page);
  const level = await shownSearch(page);
  await dragWords(page, hidingPlaces(level));
  await page.locator(".search[data-solved], .mind-result").waitFor();
  return level.number;
}

/** The issue whose grid is on the screen, with its saying. */
export async function shownPaper(page) {
  const issue = await numberIn(page, "[data-issue]", "data-issue");
  return { issue, ...paperOf(issue) };
}

/** From the front page, which takes the network. */
export async function startPaper(page) {
  await page.locator("[data-start]").click();
  return await shownPaper(page);
}

/** Finds every word of the open paper, and waits for its result. Gives the issue's number. */
export async function solvePaper(page) {
  const paper = await shownPaper(page);
  await dragWords(page, hidingPlaces(paper));
  await page.locator("[data-issue][data-solved], [data-result]").waitFor();
  return paper.issue;
}

/** By the number keys, which pick the letters by their place in the ring. */
export async function solveWordsByKeys(page) {
  const { wheel, entries } = await shownBoard(page);
  for (const { word } of entries) {
    const left = [...wheel];
    for (const letter of tilesOf(word)) {
      const place = left.indexOf(letter);
      left[place] = null;
      await page.keyboard.press(`Digit${place + 1}`);
    }
    await page.keyboard.press("Enter");
  }
}

export async function findByKeys(page, puzzle) {
  const moveTo = cursorOn(page, { size: puzzle.columns, cursor: 0, onward: "Left" });
  for (const cell of hidingPlaces(puzzle).flatMap((cells) => [cells[0], cells.at(-1)])) {
    await moveTo(cell);
    await page.keyboard.press("Enter");
  }
}

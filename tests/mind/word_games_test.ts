import assert from "node:assert/strict";
import { distance } from "fastest-levenshtein";
import { foldedGrid, isUnfit, spellsObscenity } from "@/lib/mind/arabic/decency.ts";
import { EVERY_WAY, FORWARDS, linesOf, placeOf, STRAIGHT } from "@/lib/mind/arabic/grid.ts";
import { canSpell, keyOf, reversed, tilesOf, unvowelled } from "@/lib/mind/arabic/letters.ts";
import { readList, readMeanings, readThemes } from "@/lib/mind/arabic/lists.ts";
import { composeIssue } from "@/lib/mind/paper/edition.ts";
import { paperOf, sheetOf } from "@/lib/mind/paper/issues.ts";
import { PRINTED_ISSUES } from "@/lib/mind/paper/progress.ts";
import { isRight, leftoverWords } from "@/lib/mind/paper/rules.ts";
import { hidingPlaces, lineTowards, wordBetween } from "@/lib/mind/search/rules.ts";
import { starsOf, withMarks, WORDS } from "@/lib/mind/words/progress.ts";
import {
  bonusWords,
  cellsOf,
  gridOf,
  isSolved,
  shownCells,
  spell,
  withHint,
} from "@/lib/mind/words/rules.ts";
import { wordsSchema } from "@/lib/mind/words/schema.ts";
import { range } from "@/lib/platform/list.ts";
import { WORD_BOARDS, WORD_SEARCHES } from "./words_support.ts";

const NO_MARKS = WORDS.empty.marks;
const COMMON = new Set(readList("common"));
const CLASSICAL = new Set(readMeanings("classical").map(([word]) => unvowelled(word)));

function assertRises(values, first, last) {
  assert.deepEqual([values[0], values.at(-1)], [first, last]);
  assert.ok(values.slice(1).every((value, n) => [0, 1].includes(value - values[n])));
}

function assertSoundSearch(puzzle, name) {
  assert.equal(puzzle.letters.length, puzzle.columns ** 2, name);
  assert.match(puzzle.letters, /^[ء-ي]+$/, name);
  const [folded, keys] = [foldedGrid(puzzle), puzzle.words.map(keyOf)];
  for (const key of keys) {
    assert.equal(linesOf(folded, key).length, 1, `${name}: ${key}`);
    assert.equal(keys.filter((k) => k.includes(key) || k.includes(reversed(key))).length, 1, name);
  }
  assert.ok(!spellsObscenity(puzzle, hidingPlaces(puzzle)), name);
}

Deno.test("the lists are large enough, and hold no obscenity", () => {
  const [themes, bonus] = [readThemes(), readList("bonus")];
  assert.ok(COMMON.size >= 3000 && bonus.length > COMMON.size);
  assert.equal(new Set(themes.map(({ name }) => name[0])).size, 56);
  assert.ok(themes.every(({ name, words }) => name.every(Boolean) && new Set(words).size >= 24));
  const words = [...COMMON, ...CLASSICAL, ...themes.flatMap(({ words }) => words), ...bonus];
  assert.deepEqual(words.filter((word) => !/^[ء-ي]{3,8}$/.test(word) || isUnfit(word)), []);
  assert.ok(["طيز", "قحبة", "ينكح"].every(isUnfit) && !["كسر", "خراب"].some(isUnfit));
});

Deno.test("an obscenity is seen in all eight directions, and a short one passes only in a word", () => {
  for (const [rows, columns] of EVERY_WAY) {
    const letters = [..."ممممممممم"];
    [..."طيز"].forEach((letter, n) => letters[4 + (n - 1) * (rows * 3 + columns)] = letter);
    assert.ok(spellsObscenity({ columns: 3, letters: letters.join("") }, []));
  }
  const grid = { columns: 3, letters: "كسرمممممم" };
  assert.deepEqual([[], [[0, 1, 2]]].map((words) => spellsObscenity(grid, words)), [true, false]);
});

Deno.test("every word board is connected, spells only its words, and can be solved from its wheel", () => {
  assert.equal(WORD_BOARDS.length, 400);
  for (const [index, board] of WORD_BOARDS.entries()) {
    const name = `level ${index + 1}`;
    const { entries, wheel, rows, columns } = board;
    const grid = gridOf(board);
    const lines = [
      ...range(rows).map((row) => grid.letters.slice(row * columns, (row + 1) * columns)),
      ...range(columns).map((c) => range(rows).map((r) => grid.letters[r * columns + c]).join("")),
    ];
    assert.deepEqual(
      lines.flatMap((line) => line.match(/\S{2,}/g) ?? []).sort(),
      entries.map(({ word }) => tilesOf(word)).sort(),
      name,
    );
    const places = entries.map((entry) => cellsOf(board, entry));
    const reached = new Set([places[0]]);
    for (const cells of reached) {
      for (const other of places) if (other.some((c) => cells.includes(c))) reached.add(other);
    }
    assert.equal(reached.size, entries.length, name);
    assert.ok(rows <= 8 && columns <= 9 && !spellsObscenity(grid, places), name);

    let marks = NO_MARKS;
    for (const { word, clue } of entries) {
      assert.ok((clue ? CLASSICAL : COMMON).has(word) && canSpell(wheel, tilesOf(word)), name);
      assert.ok(!clue?.split(" ").includes(word), name);
      marks = { ...marks, found: [...marks.found, entries.findIndex((e) => e.word === word)] };
    }
    assert.ok(isSolved(board, marks) && !isSolved(board, NO_MARKS), name);
    const keys = [...entries.map(({ word }) => word), ...bonusWords(board)].map(keyOf);
    const letters = keyOf(wheel);
    assert.ok(new Set(keys).size === keys.length && keys.every((k) => canSpell(letters, k)), name);
    const all = { ...marks, extra: range(bonusWords(board).length), hinted: [rows * columns - 1] };
    assert.ok(wordsSchema.safeParse(withMarks(WORDS.empty, index + 1, all)).success, name);
    assert.ok(board.meaning.every(Boolean), name);
    assert.ok(entries.some(({ word }) => word === unvowelled(board.meaning[0])), name);
  }
});

Deno.test("word boards grow steadily, explain 400 words, and turn classical at level 101", () => {
  const classical = WORD_BOARDS.map(({ entries }) => entries.filter(({ clue }) => clue).length);
  assertRises(WORD_BOARDS.map(({ wheel }) => wheel.length), 4, 7);
  assertRises(WORD_BOARDS.map(({ entries }) => entries.length), 3, 10);
  assertRises(classical, 0, 3);
  assert.equal(classical.indexOf(1) + 1, 101);
  assert.ok(classical.every((count, n) => count * 3 <= WORD_BOARDS[n].entries.length));
  assert.equal(new Set(WORD_BOARDS.map(({ meaning }) => meaning[0])).size, 400);
});

Deno.test("a word counts once, in any spelling of its hamza or last letter", () => {
  const entries = [{ word: "أمة", cell: 0, isDown: false }];
  const board = { wheel: "امةلوس", rows: 1, columns: 3, entries, bonus: "سؤال" };
  const { verdict, word, marks } = spell(board, NO_MARKS, "امه");
  assert.deepEqual([verdict, word, marks.found], ["found", "أمة", [0]]);
  assert.deepEqual(
    ["امة", "سوال", "لم", "ةةة"].map((letters) => spell(board, marks, letters).verdict),
    ["again", "extra", "short", "unknown"],
  );
});

Deno.test("each hint uncovers one new letter, and hints alone fill a board", () => {
  const board = WORD_BOARDS[399];
  let marks = NO_MARKS;
  while (!isSolved(board, marks)) {
    const before = shownCells(board, marks).size;
    marks = withHint(board, marks);
    assert.equal(shownCells(board, marks).size, before + 1);
  }
  assert.deepEqual(withHint(board, marks), marks);
});

Deno.test("stars start at 10, and what two devices did on one level counts once", () => {
  const play = (marks) => withMarks(WORDS.empty, 1, { ...NO_MARKS, ...marks });
  const [phone, laptop] = [play({ extra: [0, 1], hinted: [2] }), play({ extra: [1], found: [0] })];
  const both = WORDS.merge(phone, laptop);
  assert.deepEqual([WORDS.empty, phone, laptop, both].map(starsOf), [10, 7, 11, 7]);
  assert.deepEqual(both.marks, { found: [0], extra: [0, 1], hinted: [2] });
  assert.ok(!wordsSchema.safeParse({ ...both, bonuses: [1, 1] }).success);
});

Deno.test("every word search hides each word once, in the directions of its level", () => {
  assert.equal(WORD_SEARCHES.length, 400);
  const steps = WORD_SEARCHES.map((level, index) => {
    assertSoundSearch(level, `level ${index + 1}`);
    return hidingPlaces(level).map(([first, second]) => {
      const [from, to] = [first, second].map((cell) => placeOf(level.columns, cell));
      return String([to[0] - from[0], to[1] - from[1]]);
    });
  });
  for (const [from, to, ways] of [[0, 20, STRAIGHT], [20, 120, FORWARDS], [120, 400, EVERY_WAY]]) {
    assert.deepEqual(new Set(steps.slice(from, to).flat()), new Set(ways.map(String)));
  }
  assertRises(WORD_SEARCHES.map(({ columns }) => columns), 6, 10);
  assertRises(WORD_SEARCHES.map(({ words }) => words.length), 4, 12);
  assert.equal(new Set(WORD_SEARCHES.map(({ theme }) => theme[0])).size, 56);
});

Deno.test("a wandering drag keeps to a straight line inside the grid, and either end may be first", () => {
  const grid = { columns: 4, letters: "ا".repeat(16) };
  assert.deepEqual(lineTowards(grid, 0, 0.4, 2.2), [0, 1, 2]);
  assert.deepEqual(lineTowards(grid, 5, 9, 8), [5, 10, 15]);
  assert.deepEqual(lineTowards(grid, 5, 1.2, 0.8), [5]);
  assert.deepEqual([[1, 3], [3, 1], [1, 2]].map((e) => wordBetween([[1, 2, 3]], ...e)), [0, 0, -1]);
});

Deno.test("every paper leaves exactly its saying, and the papers go on after the last printed", () => {
  const sayings = readList("sayings");
  for (const issue of [...range(PRINTED_ISSUES + 1).map((n) => n + 1), sayings.length + 1, 5000]) {
    const [sheet, { saying }] = [sheetOf(issue), paperOf(issue)];
    assertSoundSearch(sheet, `issue ${issue}`);
    assert.deepEqual(leftoverWords(sheet), saying.split(" ").map(tilesOf));
    assert.ok(isRight(sheet, { guess: saying }) && !saying.split(" ").some(isUnfit), saying);
  }
  assert.deepEqual(composeIssue(58, sayings, readThemes()), paperOf(58));
});

Deno.test("the 730 sayings are distinct, and no two are nearly alike", () => {
  const keys = range(PRINTED_ISSUES).map((n) => keyOf(paperOf(n + 1).saying));
  const areAlike = (a, b) =>
    a.includes(b) || b.includes(a) || distance(a, b) < Math.max(a.length, b.length) / 4;
  assert.equal(keys.length, 730);
  assert.deepEqual(keys.filter((a, n) => keys.slice(0, n).some((b) => areAlike(a, b))), []);
});

Deno.test("a guess is right whatever its hamzas, vowels, spaces or keyboard", () => {
  const sheet = { columns: 10, letters: "كلمسؤوليرى", words: [], lengths: [2, 5, 3] };
  const judge = (guess) => isRight(sheet, { guess });
  assert.ok(["كُلُّ مسؤولٍ يرى!", "کل مسئول یری", "كلمسوول يري"].every(judge));
  assert.ok(!["", "كل مسؤول", "كل سائل يرى"].some(judge));
});

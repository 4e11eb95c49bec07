import { spellsObscenity, suitsGrid } from "@/lib/mind/arabic/decency.ts";
import { canSpell, keyOf, tilesOf, unvowelled } from "@/lib/mind/arabic/letters.ts";
import { type Meaning, readList, readMeanings } from "@/lib/mind/arabic/lists.ts";
import { LADDER_LEVELS } from "@/lib/mind/ladder.ts";
import { cellsOf, gridOf, type WordBoard } from "@/lib/mind/words/rules.ts";
import { range } from "@/lib/platform/list.ts";
import { type Random, seededRandom } from "@/lib/platform/random.ts";
import { layOut } from "./crossword.ts";

const LAST_PLAIN_LEVEL = 100;
const WHEELS_TRIED = 12;
const FREQUENT_LETTERS = "المرنبوي";

interface Word {
  word: string;
  tiles: string;
  key: string;
  /** A bit for each letter, to rule most words out of a wheel at once. */
  mask: number;
}

interface Shape {
  letters: number;
  words: number;
  classical: number;
}

function shapeOf(level: number): Shape {
  return {
    letters: level <= 15 ? 4 : level <= 90 ? 5 : level <= 240 ? 6 : 7,
    words: 3 + Math.floor(8 * ((level - 1) / LADDER_LEVELS) ** 0.65),
    classical: level <= LAST_PLAIN_LEVEL ? 0 : level <= 220 ? 1 : level <= 340 ? 2 : 3,
  };
}

function maskOf(key: string): number {
  return [...key].reduce((mask, letter) => mask | 1 << letter.charCodeAt(0) % 32, 0);
}

function wordOf(word: string): Word {
  return { word, tiles: tilesOf(word), key: keyOf(word), mask: maskOf(keyOf(word)) };
}

/** One of each that compare alike. A board's words are spelled by their very tiles. */
function spelledBy(wheel: string, words: Word[], form: "tiles" | "key"): Word[] {
  const letters = form === "key" ? keyOf(wheel) : wheel;
  const absent = ~maskOf(keyOf(wheel));
  const fitting = words.filter((word) => !(word.mask & absent) && canSpell(letters, word[form]));
  return fitting.filter(({ key }, index) => fitting.findIndex((w) => w.key === key) === index);
}

/** The fewest letters that spell either word, in alphabetical order. */
function joined(a: string, b: string): string {
  return [...a, ...[...a].reduce((rest, letter) => rest.replace(letter, ""), b)].sort().join("");
}

class BoardMaker {
  #common = readList("common").map(wordOf);
  #meanings = { plain: readMeanings("meanings"), classical: readMeanings("classical") };
  #clues = new Map(this.#meanings.classical.map(([word, clue]) => [unvowelled(word), clue]));
  #classical = [...this.#clues.keys()].map(wordOf);
  #known = [...this.#common, ...this.#classical, ...readList("bonus").map(wordOf)];
  #forBoards = this.#common.filter(({ tiles }) => suitsGrid(tiles));
  #uses = new Map<string, number>();
  #wheels = new Set<string>();
  #explained = new Set<Meaning>();

  constructor(private random: Random) {}

  /** A board built around a word that no other level explains. */
  make(level: number): WordBoard {
    const shape = shapeOf(level);
    const meanings = this.#meanings[shape.classical ? "classical" : "plain"];
    for (const meaning of this.random.shuffle(meanings.filter((m) => !this.#explained.has(m)))) {
      const featured = wordOf(unvowelled(meaning[0]));
      for (const wheel of this.#wheelsFor(featured, shape)) {
        const board = this.#boardOn(wheel, featured, meaning, shape);
        if (!board) continue;
        this.#explained.add(meaning);
        this.#wheels.add(wheel);
        for (const { word } of board.entries) this.#uses.set(word, this.#usesOf(word) + 1);
        return board;
      }
    }
    throw new Error(`no word is left to build level ${level} on`);
  }

  #usesOf(word: string): number {
    return this.#uses.get(word) ?? 0;
  }

  /** Best first: those with a word of every letter, and with words that few boards have had. */
  #wheelsFor(featured: Word, shape: Shape): string[] {
    const wheels = new Set(this.#forBoards.flatMap(({ tiles }) => {
      const wheel = joined(featured.tiles, tiles);
      if (wheel.length !== shape.letters - 1) return wheel.length === shape.letters ? [wheel] : [];
      return [[...wheel, this.random.pick([...FREQUENT_LETTERS])].sort().join("")];
    }));
    return [...wheels].filter((wheel) => !this.#wheels.has(wheel)).flatMap((wheel) => {
      if (spelledBy(wheel, this.#classical, "tiles").length < shape.classical) return [];
      const words = spelledBy(wheel, this.#forBoards, "tiles");
      if (words.length < shape.words - shape.classical) return [];
      const worth = words.map(({ word }) => (word.length - 1) / (1 + this.#usesOf(word)))
        .sort((a, b) => b - a).slice(0, shape.words).reduce((sum, each) => sum + each, 0);
      const hasFullWord = words.some(({ tiles }) => tiles.length === shape.letters);
      return [{ wheel, worth: worth + (hasFullWord ? shape.words : 0) }];
    }).sort((a, b) => b.worth - a.worth).slice(0, WHEELS_TRIED).map(({ wheel }) => wheel);
  }

  /** Longer and less used words first. */
  #ranked(wheel: string, words: Word[], taken: Word[]): Word[] {
    const rank = ({ word }: Word): number => this.#usesOf(word) - word.length;
    return this.random.shuffle(spelledBy(wheel, words, "tiles"))
      .filter(({ key }) => taken.every((other) => other.key !== key))
      .sort((a, b) => rank(a) - rank(b));
  }

  #boardOn(wheel: string, featured: Word, meaning: Meaning, shape: Shape): WordBoard | null {
    const others = this.#ranked(wheel, this.#classical, [featured]);
    const needed = [featured, ...others.slice(0, Math.max(0, shape.classical - 1))];
    if (needed.length < shape.classical) return null;
    const spare = this.#ranked(wheel, this.#forBoards, needed);
    const longest = spare.toSorted((a, b) => b.tiles.length - a.tiles.length).slice(0, 1);
    const crossword = layOut(
      [...longest, ...needed].map(({ word }) => word),
      spare.filter((word) => !longest.includes(word)).map(({ word }) => word),
      shape.words,
      this.random,
    );
    if (!crossword) return null;
    const words = crossword.entries.map(({ word }) => word);
    const ring = this.random.shuffle([...wheel]).join("");
    const isSound = words.map(tilesOf).reduce(joined) === wheel && suitsGrid(ring + ring) &&
      !words.map(tilesOf).includes(ring) &&
      !spellsObscenity(gridOf(crossword), crossword.entries.map((e) => cellsOf(crossword, e)));
    if (!isSound) return null;
    const bonus = spelledBy(wheel, this.#known, "key")
      .filter(({ key }) => !words.map(keyOf).includes(key)).map(({ word }) => word);
    const entries = crossword.entries.map((e) => ({ ...e, clue: this.#clues.get(e.word) }));
    return { wheel: ring, ...crossword, entries, meaning, bonus: bonus.sort().join(" ") };
  }
}

export function wordBoards(seed: number): WordBoard[] {
  const maker = new BoardMaker(seededRandom(seed));
  const plain = range(LAST_PLAIN_LEVEL).map((n) => maker.make(n + 1));
  // The last levels need the classical words that go best with others, so they choose first.
  const classical = range(LADDER_LEVELS - LAST_PLAIN_LEVEL).map((n) =>
    maker.make(LADDER_LEVELS - n)
  );
  return [...plain, ...classical.reverse()];
}

import type { Dice } from "@/lib/bank/generated/procedural/puzzle.ts";
import { picture, type Pictured, picturesIn } from "../pictures.ts";

const FAMILIAR = [
  "animal",
  "bird",
  "sea",
  "bug",
  "fruit",
  "vegetable",
  "vehicle",
  "toy",
  "clothes",
  "music",
];

/** Everyday things, each from a group of its own, so that no two look alike. At most ten. */
export function things(dice: Dice, count: number): Pictured[] {
  return dice.shuffle(FAMILIAR).slice(0, count).map((group) => dice.pick(picturesIn(group)));
}

/** Drawn as exactly one thing, unlike grapes or socks. */
const COUNTABLE = [
  "red-apple",
  "strawberry",
  "tangerine",
  "carrot",
  "fish",
  "duck",
  "rabbit",
  "cat",
  "butterfly",
  "lady-beetle",
  "automobile",
  "sailboat",
  "balloon",
  "soccer-ball",
  "star",
  "tulip",
  "turtle",
];

export function countables(dice: Dice): Pictured[] {
  return dice.shuffle(COUNTABLE).map(picture);
}

export function gap(): Pictured {
  return picture("red-question-mark");
}

export function digit(number: number): Pictured {
  return picture(`keycap-${number}`);
}

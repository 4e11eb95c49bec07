import type { Dice } from "@/lib/bank/generated/procedural/puzzle.ts";
import type { Trio } from "@/lib/i18n/lang.ts";
import { picture, type Pictured } from "../pictures.ts";

export interface Colour {
  id: string;
  name: Trio;
  /** Pictures that are drawn mostly in it. */
  things: string[];
}

const RED: Colour = {
  id: "red",
  name: ["الأحمر", "red", "قرمز"],
  things: ["red-apple", "strawberry", "tomato", "balloon", "crab", "backpack", "scarf"],
};
const ORANGE: Colour = {
  id: "orange",
  name: ["البرتقالي", "orange", "نارنجی"],
  things: ["tangerine", "carrot"],
};
const OTHERS: Colour[] = [
  {
    id: "blue",
    name: ["الأزرق", "blue", "آبی"],
    things: ["fish", "dolphin", "whale", "droplet", "yarn", "billed-cap"],
  },
  {
    id: "green",
    name: ["الأخضر", "green", "سبز"],
    things: ["cucumber", "leafy-green", "crocodile", "lizard", "sauropod", "t-shirt", "bug"],
  },
  {
    id: "yellow",
    name: ["الأصفر", "yellow", "زرد"],
    things: ["lemon", "banana", "star", "front-facing-baby-chick", "cheese-wedge", "crescent-moon"],
  },
  { id: "purple", name: ["البنفسجي", "purple", "بنفش"], things: ["umbrella", "gloves"] },
];

/** Five colours in any order. The set draws red and orange alike, so they never come together. */
export function colours({ pick, shuffle }: Dice): Colour[] {
  return shuffle([...OTHERS, pick([RED, RED, ORANGE])]);
}

export interface Shape {
  id: string;
  name: Trio;
}

export const SHAPES: Shape[] = [
  { id: "circle", name: ["الدائرة", "circle", "دایره"] },
  { id: "square", name: ["المربع", "square", "مربع"] },
  { id: "heart", name: ["القلب", "heart", "قلب"] },
];

export interface Tile extends Pictured {
  colour: Colour;
  shape: Shape;
}

/** Every shape in five colours, shuffled. The set's yellow square is amber, and is left out. */
export function tiles(dice: Dice): Tile[] {
  return dice.shuffle(
    colours(dice).flatMap((colour) =>
      SHAPES.filter((shape) => colour.id !== "yellow" || shape.id !== "square")
        .map((shape) => ({ ...picture(`${colour.id}-${shape.id}`), colour, shape }))
    ),
  );
}

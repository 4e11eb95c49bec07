import { at } from "@/lib/platform/list.ts";
import { picturesIn } from "../pictures.ts";
import type { Maker } from "./maker.ts";

/** Names that a small child could rightly give to another picture too, or would not know. */
const UNCLEAR = [
  "bird",
  "fish",
  "bear",
  "monkey",
  "chicken",
  "worm",
  "bug",
  "squid",
  "beaver",
  "sloth",
  "cricket",
  "cloud",
  "droplet",
  "mountain",
  "deciduous-tree",
  "tulip",
  "herb",
  "seedling",
  "snowflake",
  "ice",
  "automobile",
  "airplane",
  "sailboat",
  "ringed-planet",
  "desert",
  "desert-island",
  "cactus",
  "palm-tree",
  "artist-palette",
  "page-facing-up",
  "saxophone",
  "accordion",
];

/** For Babys: finding a thing by its name, and by its picture. Harder rivals are of its own group. */
export function naming(id: string, groups: string[], byName: number, byPicture: number): Maker[] {
  const draw: Maker["make"] = (dice, level) => {
    const all = dice.shuffle(picturesIn(...groups).filter(({ art }) => !UNCLEAR.includes(art)));
    const answer = at(all, 0);
    const rivals = all.slice(1).filter(({ group }) => (group === answer.group) === level > 3);
    return rivals.length < 2
      ? null
      : { answer, rivals, values: { thing: answer.name }, prompt: [answer] };
  };
  return [{
    id: `find-${id}`,
    plan: [byName, 1, 6],
    text: ["أين {thing}؟", "Where is the picture of the {thing}?", "{thing} کجاست؟"],
    make(dice, level) {
      const drawn = draw(dice, level);
      return drawn && { ...drawn, prompt: undefined };
    },
  }, {
    id: `twin-${id}`,
    plan: [byPicture, 1, 4],
    text: [
      "انظر إلى {thing}. أين الصورة نفسها؟",
      "Look at the {thing}. Find the same picture.",
      "به {thing} نگاه کن. همین تصویر کجاست؟",
    ],
    make(dice, level) {
      const drawn = draw(dice, level);
      return drawn && { ...drawn, wordless: true };
    },
  }];
}

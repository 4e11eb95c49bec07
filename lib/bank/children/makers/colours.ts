import { listOf } from "@/lib/bank/generated/phrase.ts";
import type { Dice } from "@/lib/bank/generated/procedural/puzzle.ts";
import { formula } from "@/lib/bank/generated/procedural/words.ts";
import { at, range, sum } from "@/lib/platform/list.ts";
import { picture, type Pictured } from "../pictures.ts";
import { type Maker, numeric, type Plan, times } from "./maker.ts";
import { type Colour, colours, type Tile, tiles } from "./palette.ts";
import { gap } from "./things.ts";

const swatch = ({ id }: Colour): Pictured => picture(`${id}-circle`);

/** Tiles that all differ in colour. */
function unlikeTiles(dice: Dice): Tile[] {
  return [...Map.groupBy(tiles(dice), ({ colour }) => colour.id).values()].map((own) => at(own, 0));
}

/** A repeating row with one gap. `units` spell what repeats, from the easiest to the hardest. */
function pattern(id: string, plan: Plan, units: string[], gapAtEnd: boolean): Maker {
  const [, easiest, hardest] = plan;
  return {
    id,
    plan,
    text: gapAtEnd ? ["ماذا يأتي بعد ذلك؟", "What comes next?", "بعدی کدام است؟"] : [
      "ما الناقص في هذا النمط؟",
      "What is missing from this pattern?",
      "در این الگو چه جا افتاده؟",
    ],
    explanation: id.startsWith("babys")
      ? undefined
      : ["يتكرر: {unit}.", "This repeats: {unit}.", "این‌ها تکرار می‌شوند: {unit}."],
    make(dice, level) {
      const set = unlikeTiles(dice);
      const spelt = at(
        units,
        Math.floor((level - easiest) * units.length / (hardest - easiest + 1)),
      );
      const unit = [...spelt].map((letter) => at(set, "ABCD".indexOf(letter)));
      const length = 2 * unit.length + dice.between(gapAtEnd ? 1 : 2, gapAtEnd ? 2 : 3);
      const place = gapAtEnd ? length - 1 : dice.between(unit.length, length - 2);
      return {
        values: { unit: listOf(unit.map(({ name }) => name)) },
        prompt: range(length).map((n) => n === place ? gap() : at(unit, n % unit.length)),
        answer: at(unit, place % unit.length),
        rivals: set,
        wordless: true,
      };
    },
  };
}

export const BABYS_COLOURS: Maker[] = [
  {
    id: "find-colour",
    plan: [16, 1, 3],
    text: ["أين اللون {colour}؟", "Which one is {colour}?", "کدام {colour} است؟"],
    make(dice) {
      const all = tiles(dice);
      const answer = at(all, 0);
      return {
        values: { colour: answer.colour.name },
        answer,
        rivals: all.filter(({ shape }) => shape === answer.shape),
      };
    },
  },
  {
    id: "find-shape",
    plan: [15, 2, 4],
    text: ["أين {shape}؟", "Where is the {shape}?", "{shape} کجاست؟"],
    make(dice) {
      const all = tiles(dice);
      const answer = at(all, 0);
      const rivals = [...all.filter(({ colour }) => colour === answer.colour), picture("star")];
      return { values: { shape: answer.shape.name }, answer, rivals };
    },
  },
  {
    id: "colour-of-thing",
    plan: [28, 2, 5],
    text: ["ما لون {thing}؟", "Which colour matches the {thing}?", "{thing} چه رنگی است؟"],
    make(dice) {
      const all = colours(dice);
      const thing = picture(dice.pick(at(all, 0).things));
      return {
        values: { thing: thing.name },
        prompt: [thing],
        answer: swatch(at(all, 0)),
        rivals: all.map(swatch),
        wordless: true,
      };
    },
  },
  {
    id: "thing-of-colour",
    plan: [28, 3, 6],
    text: ["أي صورة لها اللون {colour}؟", "Which picture is {colour}?", "کدام تصویر {colour} است؟"],
    make(dice) {
      const all = colours(dice);
      const rivals = all.map(({ things }) => picture(dice.pick(things)));
      const colour = at(all, 0);
      return {
        values: { colour: colour.name },
        prompt: [swatch(colour)],
        answer: at(rivals, 0),
        rivals,
        wordless: true,
      };
    },
  },
  {
    id: "same-shape",
    plan: [24, 5, 8],
    text: [
      "أين الشكل نفسه بلون آخر؟",
      "Find the same shape in another colour.",
      "همین شکل با رنگی دیگر کجاست؟",
    ],
    make(dice) {
      const set = unlikeTiles(dice);
      const [shown, answer] = [at(set, 0), at(set, 1)];
      const rivals = set.filter(({ shape }) => shape !== shown.shape);
      return answer.shape === shown.shape && rivals.length > 1
        ? { prompt: [shown], answer, rivals, wordless: true }
        : null;
    },
  },
  {
    id: "odd-colour",
    plan: [18, 3, 6],
    text: [
      "أي لون يختلف عن الباقي؟",
      "Which colour is not like the rest?",
      "کدام رنگ با بقیه فرق دارد؟",
    ],
    make(dice, level) {
      const all = colours(dice).map(swatch);
      const [answer, common] = [at(all, 0), at(all, 1)];
      return { prompt: dice.shuffle([answer, ...times(level, common)]), answer, rivals: [common] };
    },
  },
  pattern("babys-pattern", [36, 6, 9], ["AB", "AB", "AB", "AAB"], true),
];

function counting(by: "colour" | "shape"): Maker {
  return {
    id: `count-${by}`,
    plan: [27, 1, 6],
    text: by === "colour"
      ? ["كم شكلًا له اللون {wanted}؟", "How many shapes are {wanted}?", "چند شکل {wanted} است؟"]
      : [
        "كم مرة ترى شكل {wanted} بأي لون؟",
        "How many {wanted}s are there, in any colour?",
        "چند {wanted} می‌بینی، به هر رنگی؟",
      ],
    explanation: [
      "نعدّ المطلوب وحده فنجد {answer}.",
      "Counting only those gives {answer}.",
      "فقط همان‌ها را می‌شماریم: {answer} تا.",
    ],
    make(dice, level) {
      const all = tiles(dice);
      const prompt = range(level + 5).map(() => dice.pick(all));
      const wanted = at(all, 0)[by];
      const count = prompt.filter((tile) => tile[by] === wanted).length;
      return count < 2
        ? null
        : { values: { wanted: wanted.name }, prompt, ...numeric(dice, count) };
    },
  };
}

const CORNERS = [["red-triangle", 3], ["blue-square", 4], ["large-blue-diamond", 4], [
  "green-circle",
  0,
]] as const;

export const KIDS_COLOURS: Maker[] = [
  counting("colour"),
  counting("shape"),
  pattern("kids-pattern", [40, 1, 6], ["ABB", "ABC", "AABB"], true),
  pattern("kids-pattern-gap", [30, 4, 9], ["AAB", "ABC", "ABCC"], false),
  {
    id: "total-corners",
    plan: [24, 6, 9],
    text: [
      "كم زاوية في هذه الأشكال كلها؟",
      "How many corners do these shapes have in all?",
      "این شکل‌ها روی هم چند گوشه دارند؟",
    ],
    explanation: [
      "نجمع زوايا كل شكل: {working}.",
      "Add each shape's corners: {working}.",
      "گوشه‌های هر شکل را جمع می‌کنیم: {working}.",
    ],
    make(dice, level) {
      const row = range(level > 7 ? 4 : 3).map(() => dice.pick(CORNERS));
      const total = sum(row.map(([, corners]) => corners));
      const working = formula(`${row.map(([, corners]) => corners).join(" + ")} = ${total}`);
      return total < 6 ? null : {
        values: { working },
        prompt: row.map(([art]) => picture(art)),
        ...numeric(dice, total),
      };
    },
  },
  {
    id: "neither-nor",
    plan: [24, 7, 9],
    text: [
      "لا أريد اللون {colour} ولا شكل {shape}. ماذا أختار؟",
      "I want nothing {colour} and no {shape}. Which do I pick?",
      "نه رنگ {colour} می‌خواهم نه شکل {shape}. کدام را بردارم؟",
    ],
    explanation: [
      "في كل خيار آخر اللون المرفوض أو الشكل المرفوض.",
      "Each of the others has the unwanted colour or shape.",
      "بقیه یا آن رنگ را دارند یا آن شکل را.",
    ],
    make(dice) {
      const all = tiles(dice);
      const { colour, shape } = at(all, 0);
      const isRuledOut = (tile: Tile): boolean => tile.colour === colour || tile.shape === shape;
      const answer = dice.pick(all.filter((tile) => !isRuledOut(tile)));
      return {
        values: { colour: colour.name, shape: shape.name },
        answer,
        rivals: all.filter(isRuledOut),
      };
    },
  },
];

export const JUNIORS_COLOURS: Maker[] = [
  pattern("juniors-pattern-gap", [24, 1, 4], ["ABCD", "ABAC"], false),
  {
    id: "far-in-pattern",
    plan: [28, 6, 9],
    text: [
      "إذا استمر هذا النمط، فما الشكل رقم {place}؟",
      "If this pattern goes on, which is shape number {place}?",
      "اگر این الگو ادامه یابد، شکل شمارهٔ {place} کدام است؟",
    ],
    explanation: [
      "طول النمط {size}، فالشكل رقم {place} مثل الشكل رقم {like}.",
      "It repeats every {size}, so number {place} is like number {like}.",
      "الگو {size} تا {size} تا تکرار می‌شود، پس شمارهٔ {place} مثل شمارهٔ {like} است.",
    ],
    make(dice, level) {
      const set = unlikeTiles(dice);
      const size = dice.between(3, 4);
      const place = dice.between(11, 14) + (level - 6) * dice.between(3, 9);
      const like = (place - 1) % size + 1;
      const prompt = range(2 * size).map((n) => at(set, n % size));
      return { values: { place, size, like }, prompt, answer: at(set, like - 1), rivals: set };
    },
  },
];

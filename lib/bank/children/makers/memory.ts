import { listOf } from "@/lib/bank/generated/phrase.ts";
import type { Dice } from "@/lib/bank/generated/procedural/puzzle.ts";
import type { ChildBand } from "@/lib/bank/taxonomy.ts";
import type { Trio } from "@/lib/i18n/lang.ts";
import { at } from "@/lib/platform/list.ts";
import type { Filling } from "../draft.ts";
import type { Pictured } from "../pictures.ts";
import { type Maker, numeric, type Plan, times } from "./maker.ts";
import { gap, things } from "./things.ts";

/** A question on the pictures that were `shown`. The `spare` ones were not. */
interface Recall {
  id: string;
  text: Trio;
  ask(shown: Pictured[], spare: Pictured[], dice: Dice): Filling;
}

const SEEN: Recall = {
  id: "seen",
  text: ["أي صورة رأيت؟", "Which one did you see?", "کدام را دیدی؟"],
  ask: (shown, spare, { pick }) => ({ answer: pick(shown), rivals: spare, wordless: true }),
};

const UNSEEN: Recall = {
  id: "unseen",
  text: ["أي صورة لم تظهر؟", "Which one was not there?", "کدام را ندیدی؟"],
  ask: (shown, spare, { shuffle }) => ({ answer: at(spare, 0), rivals: shuffle(shown) }),
};

const GONE: Recall = {
  id: "gone",
  text: ["أي صورة اختفت؟", "Which one has gone?", "کدام ناپدید شد؟"],
  ask(shown, spare, { pick }) {
    const answer = pick(shown);
    return {
      prompt: shown.map((one) => one === answer ? gap() : one),
      answer,
      rivals: spare,
      wordless: true,
    };
  },
};

const NEWCOMER: Recall = {
  id: "newcomer",
  text: [
    "اختلطت الصور ودخلت صورة جديدة. أيها؟",
    "They are shuffled and one is new. Which?",
    "تصویرها جابه‌جا شدند و یکی تازه است. کدام؟",
  ],
  ask(shown, spare, { shuffle }) {
    const [kept, answer] = [shuffle(shown).slice(1), at(spare, 0)];
    return { prompt: shuffle([...kept, answer]), answer, rivals: kept };
  },
};

const FIRST: Recall = {
  id: "first",
  text: ["أي صورة كانت الأولى؟", "Which one came first?", "اولی کدام بود؟"],
  ask: (shown, spare) => ({ answer: at(shown, 0), rivals: [...shown, ...spare] }),
};

const LAST: Recall = {
  id: "last",
  text: ["أي صورة كانت الأخيرة؟", "Which one came last?", "آخری کدام بود؟"],
  ask: (shown, spare) => ({
    answer: at(shown, shown.length - 1),
    rivals: [...shown.toReversed(), ...spare],
  }),
};

const AT_PLACE: Recall = {
  id: "place",
  text: [
    "ما الصورة رقم {place} في الصف؟",
    "Which was number {place} in the row?",
    "تصویر شمارهٔ {place} در ردیف کدام بود؟",
  ],
  ask(shown, _spare, { between, shuffle }) {
    const place = between(2, shown.length - 1);
    return { values: { place }, answer: at(shown, place - 1), rivals: shuffle(shown) };
  },
};

function neighbour(id: string, text: Trio, step: 1 | -1): Recall {
  return {
    id,
    text,
    ask(shown, spare, { between, shuffle }) {
      const place = between(1, shown.length - 2);
      const thing = at(shown, place);
      const rivals = [...shuffle(shown).filter((one) => one !== thing), ...spare];
      return { values: { thing: thing.name }, answer: at(shown, place + step), rivals };
    },
  };
}

const AFTER = neighbour("after", [
  "ماذا جاء بعد {thing} مباشرة؟",
  "What came just after the {thing}?",
  "درست بعد از {thing} چه بود؟",
], 1);
const BEFORE = neighbour("before", [
  "ماذا جاء قبل {thing} مباشرة؟",
  "What came just before the {thing}?",
  "درست پیش از {thing} چه بود؟",
], -1);

const TWICE: Recall = {
  id: "twice",
  text: ["أي صورة ظهرت مرتين؟", "Which one was there twice?", "کدام دو بار آمده بود؟"],
  ask: (shown, _spare, { shuffle }) => ({
    memorise: shuffle([...shown, at(shown, 0)]),
    answer: at(shown, 0),
    rivals: shown,
  }),
};

const HOW_OFTEN: Recall = {
  id: "how-often",
  text: [
    "كم مرة رأيت {thing}؟",
    "How many times did you see the {thing}?",
    "{thing} را چند بار دیدی؟",
  ],
  ask(shown, _spare, dice) {
    const [thing, count] = [at(shown, 0), dice.between(1, 4)];
    const memorise = dice.shuffle([...times(count, thing), ...shown.slice(1), at(shown, 1)]);
    return { values: { thing: thing.name }, memorise, ...numeric(dice, count) };
  },
};

/** Shows `fewest` pictures at the plan's first level, rising to `most` at its last. */
function recall(
  band: ChildBand,
  { id, text, ask }: Recall,
  plan: Plan,
  fewest: number,
  most: number,
): Maker {
  const [, easiest, hardest] = plan;
  return {
    id: `${band}-${id}`,
    plan,
    text,
    explanation: band === "babys"
      ? undefined
      : ["كانت الصور: {row}.", "The pictures were: {row}.", "تصویرها این‌ها بودند: {row}."],
    make(dice, level) {
      const size = fewest + Math.round((most - fewest) * (level - easiest) / (hardest - easiest));
      const all = things(dice, size + 3);
      const asked = ask(all.slice(0, size), all.slice(size), dice);
      const memorise = asked.memorise ?? all.slice(0, size);
      const row = listOf(memorise.map(({ name }) => name));
      return { ...asked, memorise, values: { ...asked.values, row } };
    },
  };
}

export const BABYS_MEMORY: Maker[] = [
  recall("babys", SEEN, [50, 1, 6], 1, 3),
  recall("babys", GONE, [40, 4, 9], 2, 3),
  recall("babys", UNSEEN, [24, 6, 9], 2, 3),
  recall("babys", FIRST, [20, 6, 9], 2, 3),
  {
    id: "odd-picture",
    plan: [30, 1, 5],
    text: ["أي صورة تختلف عن الباقي؟", "Which one is not like the rest?", "کدام با بقیه فرق دارد؟"],
    make(dice, level) {
      const pair = things(dice, 2);
      return {
        prompt: dice.shuffle([at(pair, 0), ...times(level + 2, at(pair, 1))]),
        answer: at(pair, 0),
        rivals: pair,
      };
    },
  },
  {
    id: "spot-the-pair",
    plan: [20, 4, 8],
    text: ["أي صورة تراها مرتين؟", "Which one can you see twice?", "کدام را دو بار می‌بینی؟"],
    make(dice, level) {
      const all = things(dice, level > 6 ? 4 : 3);
      return { prompt: dice.shuffle([...all, at(all, 0)]), answer: at(all, 0), rivals: all };
    },
  },
];

export const KIDS_MEMORY: Maker[] = [
  recall("kids", SEEN, [30, 1, 4], 3, 5),
  recall("kids", FIRST, [24, 1, 4], 3, 5),
  recall("kids", LAST, [24, 2, 5], 3, 5),
  recall("kids", UNSEEN, [30, 2, 7], 3, 5),
  recall("kids", GONE, [36, 3, 8], 4, 5),
  recall("kids", TWICE, [24, 4, 7], 4, 5),
  recall("kids", HOW_OFTEN, [24, 5, 8], 2, 3),
  recall("kids", NEWCOMER, [24, 6, 9], 4, 5),
  recall("kids", AFTER, [28, 6, 9], 4, 5),
];

export const JUNIORS_MEMORY: Maker[] = [
  recall("juniors", UNSEEN, [32, 1, 4], 5, 7),
  recall("juniors", GONE, [32, 1, 5], 5, 7),
  recall("juniors", TWICE, [28, 2, 5], 5, 7),
  recall("juniors", HOW_OFTEN, [28, 3, 7], 4, 6),
  recall("juniors", NEWCOMER, [32, 3, 8], 5, 7),
  recall("juniors", AT_PLACE, [32, 4, 9], 5, 7),
  recall("juniors", AFTER, [28, 5, 9], 5, 7),
  recall("juniors", BEFORE, [28, 6, 9], 5, 7),
];

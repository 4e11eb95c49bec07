import assert from "node:assert/strict";
import * as fc from "fast-check";
import { h } from "preact";
import { renderToString } from "preact-render-to-string";
import { Thing } from "@/components/kids/step.tsx";
import { CONTEST } from "@/content/i18n/contest.ts";
import { CHORES } from "@/content/kids/chores.ts";
import FamilyContest from "@/islands/family_contest.tsx";
import { CHILD_BANDS, DIFFICULTIES } from "@/lib/bank/taxonomy.ts";
import { hasAnswered, mayRetry, stepFor } from "@/lib/games/contest/state.ts";
import { GAP, NEW_TURN, showStep } from "@/lib/games/steps/step.ts";
import { translator, wordsFor } from "@/lib/i18n/translate.ts";
import { galleryIn } from "@/lib/kids/pictures.ts";
import { GAME_FACES, GAMES_OF, makePuzzle } from "@/lib/kids/puzzles/games.ts";
import { ROUNDS } from "@/lib/kids/puzzles/maker.ts";
import { dealPairs, flip, showPairs } from "@/lib/kids/puzzles/pairs.ts";
import { choose } from "@/lib/kids/questions.ts";
import { albumFor } from "@/lib/kids/stickers.ts";
import { afterLesson, heightsAt, NEW_TRAIL, withSeen } from "@/lib/kids/trail.ts";
import { range } from "@/lib/platform/list.ts";
import { seededRandom } from "@/lib/platform/random.ts";
import { contractSuite } from "../support/contract.ts";

const arts = (items) => items.map(({ art }) => art);

/** Whether an option solves a puzzle, judged from what the child is shown. */
const SOLVES = {
  missing: ({ study, scene }, { art }) =>
    arts(study).includes(art) && !arts(scene.items).includes(art),
  odd: ({ options }, { art }) => arts(options).filter((other) => other === art).length === 1,
  shadow: ({ scene }, { art }) => scene.items[0].art === art,
  count: ({ scene }, { text }) =>
    scene.items.filter(({ art }) => art === scene.target.art).length === +text,
  pattern({ scene }, { art }) {
    const row = arts(scene.items).with(-1, art);
    return range(Math.floor(row.length / 2)).some((p) =>
      row.every((one, n) => one === row[n % (p + 1)])
    );
  },
  square({ scene: { items, columns } }, { art }) {
    const gap = arts(items).indexOf(GAP);
    const inLine = (n) =>
      n % columns === gap % columns || Math.floor(n / columns) === Math.floor(gap / columns);
    return !items.some((item, n) => inLine(n) && item.art === art);
  },
  sums({ scene: { items } }, { text }) {
    const totals = items.filter((item, n) => n % 5 === 4 && !item.art).map((item) => +item.text);
    return totals.slice(1).reduce((known, total) => total - known, totals[0] / 2) === +text;
  },
};

Deno.test("every band has a game of memory, of attention and of logic", () => {
  for (const band of CHILD_BANDS) {
    const skills = new Set(GAMES_OF[band].map((game) => GAME_FACES[game].skill));
    assert.deepEqual(skills, new Set(["memory", "attention", "logic"]));
    assert.equal(new Set(CHORES[band].map(({ id }) => id)).size, CHORES[band].length);
  }
});

Deno.test("a puzzle replays from its seed, names its pictures and has exactly one solution", () => {
  const check = (seed, round, lang) => {
    for (const band of CHILD_BANDS) {
      for (const game of GAMES_OF[band].filter((game) => game !== "pairs")) {
        const make = () => makePuzzle(game, { band, lang }, round, seededRandom(seed));
        const step = make();
        assert.deepEqual(step, make());
        const pictures = [...step.options, ...step.scene?.items ?? []].filter(({ art }) => art);
        assert.deepEqual(pictures.filter(({ text }) => !text), []);
        if (band === "babys") assert.ok(step.options.every(({ art }) => art));
        if (game === "partner") continue;
        const solutions = step.options.flatMap((option, n) =>
          SOLVES[game](step, option) ? [n] : []
        );
        assert.deepEqual(solutions, [step.answer], `${band} ${game}`);
      }
    }
  };
  const [round, lang] = [fc.nat(ROUNDS - 1), fc.constantFrom("ar", "en", "fa")];
  return fc.assert(fc.property(fc.integer(), round, lang, check), { seed: 1 });
});

Deno.test("what is to be remembered is never shown with its question", () => {
  const step = makePuzzle("missing", { band: "kids", lang: "en" }, 0, seededRandom(1));
  const [before, after] = [NEW_TURN, { ...NEW_TURN, studied: true }].map((turn) =>
    showStep(step, turn, false)
  );
  assert.deepEqual([before.study, before.options, before.scene], [step.study, [], undefined]);
  assert.deepEqual([after.study, after.options, after.answer], [
    undefined,
    step.options,
    undefined,
  ]);
});

Deno.test("whatever is tapped, pairs show the found cards and at most two more", () => {
  const check = (seed, taps) => {
    let pairs = dealPairs({ band: "babys", random: seededRandom(seed), gallery: galleryIn("en") });
    for (const tap of taps) {
      pairs = flip(pairs, tap) ?? pairs;
      const up = showPairs(pairs).cards.filter(Boolean);
      const found = up.filter(({ found }) => found);
      assert.ok(up.length - found.length <= 2);
      assert.equal(found.length, 2 * new Set(arts(found)).size);
    }
  };
  return fc.assert(
    fc.property(fc.integer(), fc.array(fc.nat(7), { minLength: 20, maxLength: 40 }), check),
    { seed: 1 },
  );
});

Deno.test("lessons climb, and repeat nothing until the shelf has been gone through", () => {
  const shelf = range(60).map((n) => ({
    fact: `f${n}`,
    difficulty: DIFFICULTIES[Math.floor(n / 10)],
  }));
  const rungs = (level) =>
    choose(shelf, heightsAt(level, 6), [], seededRandom(1)).map(({ difficulty }) =>
      DIFFICULTIES.indexOf(difficulty)
    );
  assert.deepEqual([rungs(1), rungs(5)], [[0, 0, 0, 1, 1, 2], [3, 4, 4, 5, 5, 5]]);
  let trail = NEW_TRAIL;
  const met = range(11).flatMap((n) => {
    const facts = choose(shelf, heightsAt(1, 6), trail.seen, seededRandom(n)).map(({ fact }) =>
      fact
    );
    trail = facts.reduce(withSeen, trail);
    return facts;
  });
  assert.equal(new Set(met.slice(0, 60)).size, 60);
  assert.deepEqual(met.slice(60).sort(), met.slice(0, 6).sort());
});

Deno.test("a pictured number takes the reader's digits", () => {
  const shown = (lang, latinDigits) => {
    const item = galleryIn(lang).named("keycap-10");
    return renderToString(h(Thing, { item, t: translator({}, { lang, latinDigits }) }));
  };
  assert.match(shown("ar", false), />١٠</);
  assert.match(shown("fa", false), />۱۰</);
  assert.match(shown("ar", true), />10</);
});

Deno.test("a level follows the last lesson, between 1 and 5", () => {
  const after = (level, right) => afterLesson({ level, seen: [] }, right, 5).level;
  assert.deepEqual([after(2, 4), after(2, 3), after(2, 1), after(1, 0), after(5, 5)], [
    3,
    2,
    1,
    1,
    5,
  ]);
});

Deno.test("the album fills from stars, each page dearer than the last", () => {
  assert.deepEqual([2, 3, 36, 41, 42].map((stars) => albumFor(stars).won.length), [
    0,
    1,
    12,
    12,
    13,
  ]);
  const { won, size, next } = albumFor(540);
  assert.deepEqual([new Set(won).size, next], [size, null]);
  assert.deepEqual(won.filter((art) => !galleryIn("ar").named(art).text), []);
});

contractSuite("contest", {
  tables: [{ settings: { rounds: 5 }, family: ["adult", "babys", "kids", "juniors", "kids"] }],
  moves: ({ round }, random) => [
    ...range(6).map(() => ({ type: "answer", round, option: random.int(5) })),
    ...["studied", "close", "next"].map((type) => ({ type, round })),
  ],
  disguise(state, { player }) {
    const own = player === null ? undefined : stepFor(state, player);
    const isBaby = mayRetry(state.players[player]);
    const disguised = (step, round) => {
      // Whether a Baby has found the answer is shown to all, so theirs cannot be moved.
      if (step === own) {
        const isKnown = state.phase !== "question" || (isBaby && hasAnswered(state, player));
        return isKnown ? step : { ...step, explanation: "?", answer: isBaby ? step.answer : -1 };
      }
      const secret = { ...step, text: "?", explanation: "?", scene: undefined };
      return round === state.round ? secret : { ...secret, answer: -1, options: [] };
    };
    const hands = Object.entries(state.deck).map(([hand, steps]) => [hand, steps.map(disguised)]);
    return { ...state, deck: Object.fromEntries(hands) };
  },
  html: (view, lang) =>
    renderToString(h(FamilyContest, {
      scene: { view, hasAsked: false },
      path: "/contest",
      words: wordsFor(CONTEST, { lang, latinDigits: true }),
      reading: "never",
      sound: false,
    })),
});

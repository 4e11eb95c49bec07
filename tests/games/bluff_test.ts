import assert from "node:assert/strict";
import { bluff } from "@/lib/games/bluff/bluff.ts";
import { inOneStyle } from "@/lib/games/bluff/one_style.ts";
import { range } from "@/lib/platform/list.ts";
import { seededRandom } from "@/lib/platform/random.ts";
import { names, tableFor } from "./round_table.ts";

const CARDS = {
  en: { answer: "Playing cards", accepted: ["cards"], decoys: ["Umbrellas", "Fans", "Lanterns"] },
  ar: { answer: "أوراق اللعب", accepted: ["كوتشينة"], decoys: ["مظلات", "مراوح", "فوانيس"] },
};

function tableOf(playerCount, { lang = "en", seed } = {}) {
  const cards = range(4).map((n) => ({ fact: `f${n}`, text: `Question ${n}`, ...CARDS[lang] }));
  return tableFor(bluff, { lang, cards }, playerCount, seed);
}

const lie = (text) => ({ type: "lie", text });
const pick = (table, shown) => ({ type: "pick", option: table.view().options.indexOf(shown) });

function afterLies(lies, options) {
  const table = tableOf(lies.length, options);
  lies.forEach((text, player) => table.act(player, lie(text)));
  return table;
}

function afterPicks(lies, picks) {
  const table = afterLies(lies);
  picks.forEach((shown, player) => table.act(player, pick(table, shown)));
  return table;
}

function toTruth(table) {
  while (table.state.phase !== "truth") table.runOut();
  return table;
}

Deno.test("bluff has 4 to 12 rounds, and 8 unless the host chooses", () => {
  assert.deepEqual(bluff.settings.parse({}), { rounds: 8 });
  const fits = [3, 4, 12, 13].map((rounds) => bluff.settings.safeParse({ rounds }).success);
  assert.deepEqual(fits, [false, true, true, false]);
});

Deno.test("a lie that is the truth, however it is spelt, is sent back", () => {
  for (const text of ["playing cards", "The PLAYING-cards!", "Cards 🃏"]) {
    assert.equal(tableOf(2).tryTo(0, lie(text)), "lie_is_truth", text);
  }
  const table = tableOf(2, { lang: "ar" });
  for (const text of ["اوراق لعب", "أَوْراقُ اللّعـــب", "الکوتشینه"]) {
    assert.equal(table.tryTo(0, lie(text)), "lie_is_truth", text);
  }
  assert.equal(table.view(0).typing, true);
  table.act(0, lie("أوراق الشجر"));
  assert.equal(table.view(0).typing, false);
});

Deno.test("a lie has 1 to 40 characters, and a letter or a digit among them", () => {
  const codes = [" ", "x".repeat(41), "ﷺ".repeat(9), "🙂!", "x".repeat(40)]
    .map((text) => tableOf(2).tryTo(0, lie(text)));
  assert.deepEqual(codes, ["bad_text", "bad_text", "bad_text", "lie_needs_words", null]);
});

Deno.test("case, digits, diacritics and punctuation do not show in an option", () => {
  const alike = [
    ["en", "CAFE OWNERS 12 CATS", "The café-owner's 12 cats!", "cafe owners ١٢ CATS 🐈"],
    ["en", "3.5 OR 1000", "3.5, or 1,000.", "۳٫۵ or ١٠٠٠"],
    ["ar", "ابقارا كبيرة", "أَبقارًا کبیـــرة؟", "«ابقارا»  كبيرة"],
    ["fa", "گربه نقاب دار", "گربهٔ نقاب‌دار", "گربۀ نقاب دار."],
    ["fa", "یک آهو", "يك آهو", "یک آهو!"],
  ];
  for (const [lang, shown, ...typed] of alike) {
    for (const text of typed) assert.equal(inOneStyle(text, lang), shown);
  }
});

Deno.test("decoys fill a short list, but never repeat a player's lie", () => {
  const { options } = afterLies(["umbrellas!", "Tea"]).view();
  assert.deepEqual(options.toSorted(), ["FANS", "LANTERNS", "PLAYING CARDS", "TEA", "UMBRELLAS"]);
  const full = afterLies(["b", "c", "d", "e"]).view().options;
  assert.deepEqual(full.toSorted(), ["B", "C", "D", "E", "PLAYING CARDS"]);
});

Deno.test("the truth can stand anywhere in the list", () => {
  const places = range(40).map((seed) =>
    afterLies(["Tea", "Rice"], { seed }).view().options.indexOf("PLAYING CARDS")
  );
  assert.deepEqual(new Set(places), new Set(range(5)));
});

Deno.test("equal lies merge: neither author can pick it, and both score from it", () => {
  const table = afterLies(["Green tea", "green-tea", "Rice"]);
  assert.equal(table.view().options.filter((text) => text.includes("TEA")).length, 1);
  for (const author of [0, 1]) {
    assert.equal(table.tryTo(author, pick(table, "GREEN TEA")), "own_choice");
  }
  table.act(2, pick(table, "GREEN TEA"));
  assert.deepEqual(toTruth(table).state.scores, [1, 1, 0]);
});

Deno.test("the show exposes believed lies, the best last, and scores only with the truth", () => {
  const table = afterPicks(["Tea", "Rice", "Silk", "Ink"], ["RICE", "TEA", "TEA", "PLAYING CARDS"]);
  const show = [];
  for (; table.state.phase === "reveal"; table.runOut()) {
    const { lie, me } = table.view(3);
    show.push([lie.text, names(lie.authors), names(lie.believers), me.score]);
  }
  assert.deepEqual(show, [["Rice", ["P1"], ["P0"], 0], ["Tea", ["P0"], ["P1", "P2"], 0]]);
  const { text, believers, rows } = table.view().truth;
  assert.deepEqual([text, names(believers)], ["Playing cards", ["P3"]]);
  assert.deepEqual(
    rows.map(({ rank, lie, gain }) => [rank, lie, gain]),
    [[1, "Tea", 2], [1, "Ink", 2], [3, "Rice", 1], [4, "Silk", 0]],
  );
});

Deno.test("a decoy that is believed scores for nobody", () => {
  const table = afterPicks(["Fans", "Umbrellas"], ["LANTERNS", "LANTERNS"]);
  assert.deepEqual(table.view().lie.authors, []);
  assert.deepEqual(toTruth(table).state.scores, [0, 0]);
});

Deno.test("a move that is early, late, repeated or a watcher's is refused", () => {
  const table = tableOf(2);
  assert.equal(table.tryTo(0, { type: "pick", option: 0 }), "wrong_phase");
  assert.equal(table.tryTo(null, lie("Tea")), "not_playing");
  table.act(0, lie("Tea"));
  assert.equal(table.tryTo(0, lie("Rice")), "already_done");
  table.runOut();
  assert.equal(table.tryTo(1, lie("Rice")), "too_late");
  assert.equal(table.tryTo(1, { type: "pick", option: -1 }), "bad_choice");
  table.act(1, pick(table, "TEA"));
  assert.equal(table.tryTo(1, pick(table, "PLAYING CARDS")), "already_done");
  toTruth(table).runOut();
  assert.equal(table.tryTo(0, { ...lie("Tea"), round: 1 }), "too_late");
});

Deno.test("bluff waits for nobody who has dropped or left, and lets a late arrival pick", () => {
  const table = tableOf(3);
  table.act(0, lie("Tea"));
  table.change(1, { gone: true });
  assert.deepEqual(table.view().rollCall.map(({ done }) => done), [true, false]);
  table.change(2, { away: true });
  table.change(3, { name: "Late" });
  table.act(3, pick(table, "PLAYING CARDS"));
  assert.equal(table.state.phase, "pick");
  table.change(0, { away: true });
  assert.deepEqual(table.view().truth.rows.map(({ score }) => score), [2, 0, 0]);
});

Deno.test("with no move at all, bluff runs from deadline to deadline to its end", () => {
  const table = tableOf(2);
  const phases = [];
  for (; bluff.standings(table.state) === null; table.runOut()) {
    phases.push([table.state.phase, table.secondsLeft()]);
  }
  assert.deepEqual(phases, range(4).flatMap(() => [["write", 60], ["pick", 30], ["truth", 10]]));
});

Deno.test("bots write and pick legally, even when they outnumber the decoys", () => {
  const [table, random] = [tableOf(7), seededRandom(1)];
  for (const phase of ["write", "pick"]) {
    assert.equal(table.state.phase, phase);
    for (const bot of range(7)) table.act(bot, bluff.botMove(table.state, bot, random));
  }
  assert.equal(table.state.options.length, 4);
  assert.equal(bluff.botMove(table.state, 0, random), null);
});

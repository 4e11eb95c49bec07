import assert from "node:assert/strict";
import { lettersOf } from "@/lib/games/draw/hint.ts";
import { MAX_GUESS_LENGTH } from "@/lib/games/draw/numbers.ts";
import { verdictOn } from "@/lib/games/draw/verdict.ts";
import { LANGS } from "@/lib/i18n/lang.ts";
import { drawDealer, drawingWords } from "@/lib/party/draw.ts";
import { strokesOf } from "@/lib/party/sketches.ts";
import { foldAnswer } from "@/lib/text/fold.ts";
import { openSite, openTestServices } from "../support/site.ts";

const LEAST_WORDS = { ar: 400, en: 200, fa: 200 };
const repeats = (items) => items.filter((item, index) => items.indexOf(item) !== index);

for (const lang of LANGS) {
  Deno.test(`the ${lang} drawing words are enough, all different, and can be typed`, () => {
    const cards = drawingWords(lang);
    assert.ok(cards.length >= LEAST_WORDS[lang]);
    assert.deepEqual(repeats(cards.map(({ id }) => id)), []);
    assert.deepEqual(repeats(cards.map(({ word }) => foldAnswer(word))), []);
    for (const { word, accepted } of cards) {
      assert.ok(lettersOf(word).length >= 2, word);
      assert.match(word, lang === "en" ? /^[A-Za-z' -]+$/ : /^[\u0600-\u06ff\u200c ]+$/);
      assert.ok([word, ...accepted].every(({ length }) => length <= MAX_GUESS_LENGTH), word);
    }
  });

  Deno.test(`the longest ${lang} game has three new words a turn, easiest first`, async () => {
    await using services = await openTestServices();
    const order = { lang, playerIds: () => [], settings: { rounds: 3 }, playerCount: 20 };
    const { offers } = await drawDealer.deal(services, order);
    assert.ok(offers.length >= 60);
    assert.deepEqual(repeats(offers.flat().map(({ word }) => word)), []);
    const levels = new Map(drawingWords(lang).map(({ word, level }) => [word, level]));
    for (const offer of offers) {
      const [easy, middle, hard] = offer.map(({ word }) => levels.get(word));
      assert.ok(easy <= middle && middle <= hard && easy < hard);
    }
  });
}

Deno.test("the Arabic deck takes Gulf, Egyptian and Levantine words for a thing", () => {
  const pairs = [["سيارة", "عربية"], ["سيارة", "موتر"], ["قطة", "بسة"], ["طماطم", "بندورة"]];
  for (const [word, guess] of pairs) {
    const card = drawingWords("ar").find((card) => card.word === word);
    assert.equal(verdictOn(guess, card), "right", guess);
  }
});

Deno.test("a word that was drawn is not dealt to those players again", async () => {
  await using site = await openSite();
  const seats = await site.room("draw", ["A", "B"]);
  await seats[0].act({ type: "start" });
  const { turn: { drawer } } = await seats[0].act({ type: "skip" });
  const { turn: { word } } = await seats[drawer].act({ type: "choose", turn: 0, option: 2 });
  const playerIds = () => [seats[1 - drawer].playerId];
  const order = { lang: "en", playerIds, settings: { rounds: 3 }, playerCount: 20 };
  for (let deal = 0; deal < 3; deal++) {
    const { offers } = await drawDealer.deal(site.services, order);
    assert.ok(offers.flat().every((card) => card.word !== word));
  }
});

Deno.test("bots can draw twenty words of every language", () => {
  assert.deepEqual(
    LANGS.map((lang) => drawingWords(lang).filter(({ id }) => strokesOf(id)).length),
    [
      20,
      20,
      20,
    ],
  );
});

Deno.test("the gallery leaves out a sheet that is untouched, cleared or only erased", async () => {
  await using site = await openSite();
  const seats = await site.room("draw", ["A", "B", "C", "D", "E"]);
  const [host] = seats;
  await host.act({ type: "start" });
  for (const seat of seats) await seat.act({ type: "ready" });
  await host.act({ type: "skip" });
  const line = { type: "line", color: "red", width: 5, points: [[1, 1], [90, 90]] };
  const sheets = [[], [line], [line, { type: "clear" }], [line], [{ ...line, color: "white" }]];
  for (const marks of sheets) {
    const { turn: { number, drawer } } = await host.act({ type: "skip" });
    const ink = { token: seats[drawer].token, body: { seq: 0, marks } };
    if (marks.length > 0) await site.api(`/rooms/${host.code}/ink/${number}`, ink);
    for (const phase of ["draw", "reveal"]) await host.act({ type: "skip", phase });
  }
  assert.deepEqual((await host.view()).gallery.drawings.map(({ turn }) => turn), [1, 3]);
});

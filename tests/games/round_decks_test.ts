import assert from "node:assert/strict";
import { acceptLie, isTrue, saysTheSame } from "@/lib/games/bluff/options.ts";
import { MAX_LIE_LENGTH } from "@/lib/games/bluff/numbers.ts";
import { LANGS } from "@/lib/i18n/lang.ts";
import { bluffCards } from "@/lib/party/bluff.ts";
import { likelyCards } from "@/lib/party/likely.ts";
import { foldAnswer, foldWords } from "@/lib/text/fold.ts";
import { openSite } from "../support/site.ts";

const LEAST = { bluff: { ar: 400, en: 200, fa: 200 }, likely: { ar: 150, en: 75, fa: 75 } };
/** What the TV's layouts have room for. */
const LONGEST = { question: 90, title: 28 };

function repeats(texts) {
  const folded = texts.map(foldAnswer);
  return texts.filter((_, index) => folded.indexOf(folded[index]) !== index);
}

for (const lang of LANGS) {
  for (const [game, cards] of [["bluff", bluffCards(lang)], ["likely", likelyCards(lang)]]) {
    Deno.test(`the ${lang} deck of ${game} is large enough, fits the screen and never repeats`, () => {
      assert.ok(cards.length >= LEAST[game][lang], `${cards.length} cards`);
      assert.deepEqual(cards.filter(({ text }) => text.length > LONGEST.question), []);
      assert.deepEqual(repeats(cards.map(({ id }) => id)), []);
      assert.deepEqual(repeats(cards.map(({ text }) => text)), []);
    });
  }

  Deno.test(`every ${lang} title is short and its own`, () => {
    const titles = likelyCards(lang).map(({ title }) => title);
    assert.deepEqual(titles.filter((title) => title.length > LONGEST.title), []);
    assert.deepEqual(repeats(titles), []);
  });

  Deno.test(`every ${lang} fact has three different decoys that a player could have written`, () => {
    for (const card of bluffCards(lang)) {
      const { id, answer, decoys } = card;
      assert.ok(answer.length <= MAX_LIE_LENGTH && isTrue(answer, card, lang), id);
      assert.deepEqual(decoys.map((decoy) => acceptLie(decoy, card, lang)), decoys, id);
      const twins = decoys.map((a) => decoys.filter((b) => saysTheSame(a, b, lang)).length);
      assert.deepEqual(twins, [1, 1, 1], id);
    }
  });

  Deno.test(`no ${lang} fact gives its answer away in its question`, () => {
    const spaced = (text) => ` ${foldWords(text).join(" ")} `;
    const given = bluffCards(lang).filter(({ text, answer }) =>
      spaced(text).includes(spaced(answer))
    );
    assert.deepEqual(given.map(({ id }) => id), []);
  });
}

Deno.test("the same company meets every likely question before any comes again", async () => {
  await using site = await openSite();
  const rounds = 15;
  const [host] = await site.room("likely", ["Ada", "Ben", "Cy"], { rounds });
  const asked = [];
  while (asked.length + rounds <= likelyCards("en").length) {
    let view = await host.act({ type: "start" });
    for (; view.phase !== "finished"; view = await host.act({ type: "skip" })) {
      if (view.phase === "vote") asked.push(view.question.text);
    }
    await host.act({ type: "switch", game: "likely" });
    await host.act({ type: "configure", settings: { rounds } });
  }
  assert.deepEqual(repeats(asked), []);
});

import assert from "node:assert/strict";
import { OPTIONS } from "@/lib/games/outsider/numbers.ts";
import { LANGS } from "@/lib/i18n/lang.ts";
import { dealCards, markSeen } from "@/lib/party/deck.ts";
import { OUTSIDER_DECKS } from "@/lib/party/outsider.ts";
import { foldAnswer } from "@/lib/text/fold.ts";
import { openSite, openTestServices } from "../support/site.ts";

const LEAST_IN_ARABIC = { outsider: 400, spy: 60 };

for (const { name, read } of Object.values(OUTSIDER_DECKS)) {
  for (const lang of LANGS) {
    Deno.test(`the ${name} deck in ${lang} is large enough, and repeats nothing`, () => {
      const cards = read(lang);
      assert.ok(cards.length >= LEAST_IN_ARABIC[name] / (lang === "ar" ? 1 : 2));
      for (const keyOf of [({ id }) => id, ({ word }) => foldAnswer(word)]) {
        const alike = [...Map.groupBy(cards, keyOf).values()];
        assert.deepEqual(alike.filter(({ length }) => length > 1), []);
      }
      // A spy's own place is left out of the options.
      for (const [topic, words] of Map.groupBy(cards, ({ topic }) => topic)) {
        assert.ok(words.length > OPTIONS, topic);
      }
    });
  }
}

Deno.test("a party deck deals what nobody present has seen, then the oldest", async () => {
  await using services = await openTestServices();
  const [a, b, c, d] = [..."abcd"].map((fact) => ({ fact }));
  const company = (...ids) => ({ playerIds: () => ids });
  for (const card of [c, a]) await markSeen(services, company("amal"), "deck", [card]);
  await markSeen(services, company("absent"), "deck", [b]);
  await markSeen(services, company("sami"), "other deck", [d]);
  const dealt = await dealCards(services, company("sami", "amal"), "deck", [a, b, c, d], 3);
  assert.deepEqual([new Set(dealt.slice(0, 2)), dealt.slice(2)], [new Set([b, d]), [c]]);
});

Deno.test("the words that were played go to the back of the next game's deck", async () => {
  await using site = await openSite();
  const [host] = await site.room("outsider", ["A", "B", "C"], { variant: "spy" });
  let view = await host.act({ type: "start" });
  while (view.phase !== "finished") view = await host.act({ type: "skip" });
  const { played } = await site.stateOf(host.code);
  await host.act({ type: "switch", game: "outsider" });
  await host.act({ type: "start" });
  const { deck } = await site.stateOf(host.code);
  assert.deepEqual(deck.cards.slice(-3).map(({ fact }) => fact), played);
});

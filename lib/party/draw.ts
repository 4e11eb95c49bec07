import { z } from "zod";
import { SPARE_TURNS, WORDS_OFFERED } from "@/lib/games/draw/numbers.ts";
import { type DrawSettings, type DrawState, wordOf } from "@/lib/games/draw/state.ts";
import { clearEarlierGames } from "@/lib/ink/store.ts";
import { at, range } from "@/lib/platform/list.ts";
import type { Dealer } from "@/lib/rooms/dealer.ts";
import { dealCards, deckReader, markSeen } from "./deck.ts";

const DECK = "draw";

export const drawCards = deckReader(
  DECK,
  z.object({
    id: z.string(),
    word: z.string().min(1),
    accepted: z.array(z.string().min(1)),
    level: z.int().min(1).max(3),
  }),
);

export const drawDealer: Dealer<DrawState, DrawSettings> = {
  async deal(services, order) {
    const { lang, playerCount, settings } = order;
    const wanted = (playerCount * settings.rounds + SPARE_TURNS) * WORDS_OFFERED;
    const cards = await dealCards(services, order, DECK, drawCards(lang), wanted);
    const words = cards.toSorted((a, b) => a.level - b.level)
      .map(({ word, accepted, fact }) => ({ word, accepted, fact }));
    // Each offer takes one word from each third, so that it runs from easy to hard.
    const turns = Math.floor(words.length / WORDS_OFFERED);
    const offers = range(turns).map((turn) =>
      range(WORDS_OFFERED).map((third) => at(words, third * turns + turn))
    );
    return { lang, offers: services.random.shuffle(offers) };
  },

  async follow(services, progress) {
    const { state, before, code, playId } = progress;
    if (!before && state.phase === "ready") await clearEarlierGames(services.kv, code, playId);
    if (state.phase === "draw" && before?.phase !== "draw" && state.turn) {
      await markSeen(services, progress, DECK, [wordOf(state, state.turn)]);
    }
  },
};

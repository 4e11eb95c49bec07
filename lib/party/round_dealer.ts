import type { GameState } from "@/lib/games/game.ts";
import type { Lang } from "@/lib/i18n/lang.ts";
import { at } from "@/lib/platform/list.ts";
import type { Dealer } from "@/lib/rooms/dealer.ts";
import { type Card, dealCards, markSeen } from "./deck.ts";

interface RoundState extends GameState<{ lang: Lang; cards: Card[] }> {
  /** From 1. */
  round: number;
}

/** Deals one card for each round, and marks each as seen when its round begins. */
export function roundDealer<State extends RoundState>(
  name: string,
  cardsIn: (lang: Lang) => State["deck"]["cards"],
): Dealer<State, { rounds: number }> {
  return {
    async deal(services, order) {
      const { lang, settings } = order;
      return {
        lang,
        cards: await dealCards(services, order, name, cardsIn(lang), settings.rounds),
      };
    },

    async follow(services, progress) {
      const { state: { deck, round }, before } = progress;
      if (round === before?.round) return;
      await markSeen(services, progress, name, [at(deck.cards, round - 1)]);
    },
  };
}

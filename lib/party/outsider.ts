import { z } from "zod";
import type { OutsiderSettings } from "@/lib/games/outsider/input.ts";
import type { OutsiderState } from "@/lib/games/outsider/state.ts";
import type { Dealer } from "@/lib/rooms/dealer.ts";
import { dealCards, deckReader, markSeen } from "./deck.ts";

const text = z.string().min(1);
const lineSchema = z.object({
  id: z.string(),
  topic: text,
  word: text,
  clues: z.array(text).min(1).optional(),
});

export const OUTSIDER_DECKS = {
  classic: { name: "outsider", read: deckReader("outsider", lineSchema) },
  spy: { name: "spy", read: deckReader("spy", lineSchema) },
};

export const outsiderDealer: Dealer<OutsiderState, OutsiderSettings> = {
  async deal(services, order) {
    const { name, read } = OUTSIDER_DECKS[order.settings.variant];
    const all = read(order.lang);
    const dealt = await dealCards(services, order, name, all, all.length);
    return {
      topics: [...new Set(all.map(({ topic }) => topic))],
      cards: dealt.map(({ fact, topic, word, clues }) => ({
        fact,
        topic,
        word,
        ...clues && { clues },
      })),
    };
  },

  async follow(services, progress) {
    const { state: { round, played, settings }, before } = progress;
    if (!round || played.length === before?.played.length) return;
    await markSeen(services, progress, OUTSIDER_DECKS[settings.variant].name, [round.card]);
  },
};

import { recordShown } from "@/lib/bank/seen.ts";
import { resultOf } from "@/lib/games/board/result.ts";
import type { BoardSettings } from "@/lib/games/board/settings.ts";
import { type BoardState, cardOf } from "@/lib/games/board/state.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import type { Dealer } from "@/lib/rooms/dealer.ts";
import { dealBoard } from "./deal.ts";
import { enrichRound } from "./enrich.ts";
import { saveResult } from "./history.ts";
import { audibleNow } from "./offer.ts";
import { payHost } from "./pay.ts";

export const boardDealer: Dealer<BoardState, BoardSettings> = {
  async deal(services, order) {
    const deck = await dealBoard(services, order);
    if (deck instanceof Refusal) return deck;
    const canBeHeard = await audibleNow(services);
    return deck.columns.every(({ id }) => canBeHeard(id)) ? deck : refuse("no_category");
  },

  revealed(state) {
    const { deck, outcomes, open, phase } = state;
    const shown = open && phase === "reveal" ? [cardOf(state, open)] : [];
    const played = deck.cards.filter((_, index) => outcomes[index]);
    return [...new Set([...shown, ...played])].map(({ prompt }) => prompt);
  },

  async follow(services, progress) {
    const { state, before, hostId, playId } = progress;
    enrichRound(services, progress);
    await payHost(services, progress);
    if (state.open && state.open.serial !== before?.open?.serial) {
      await recordShown(services, progress.playerIds(), [
        cardOf(state, state.open).prompt.fact,
      ]);
    }
    if (state.phase === "finished") await saveResult(services, hostId, playId, resultOf(state));
  },
};

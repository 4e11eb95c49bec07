import type { BankServices } from "@/lib/bank/bank.ts";
import { recordShown } from "@/lib/bank/seen.ts";
import { resultOf } from "@/lib/games/board/result.ts";
import type { BoardSettings } from "@/lib/games/board/settings.ts";
import { type BoardState, cardOf } from "@/lib/games/board/state.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { post } from "@/lib/ledger/ledger.ts";
import type { Dealer, Progress } from "@/lib/rooms/dealer.ts";
import { dealBoard } from "./deal.ts";
import { enrichRound } from "./enrich.ts";
import { saveResult } from "./history.ts";
import { audibleNow } from "./offer.ts";
import { keys } from "./store.ts";

const POINTS_PER_RIGHT_CARD = 1;

async function payHost(
  services: BankServices,
  { state, before, playId, hostId }: Progress<BoardState>,
): Promise<void> {
  const isRight = (of: BoardState | null, card: number): boolean =>
    typeof of?.outcomes[card]?.winner === "number";
  for (const card of state.outcomes.keys()) {
    if (!isRight(state, card) || isRight(before, card)) continue;
    // The ledger knows an event only by player, and the room may have changed hands.
    const paid = await services.kv.get(keys.paidCard(playId, card));
    if (paid.value) continue;
    await post(services, {
      player: hostId,
      account: "shop",
      amount: POINTS_PER_RIGHT_CARD,
      event: `board:${playId}:${card}`,
      alongside: (commit) => commit.set(paid.key, true),
    });
  }
}

export const boardDealer: Dealer<BoardState, BoardSettings> = {
  async deal(services, order) {
    const deck = await dealBoard(services, order);
    if (deck instanceof Refusal) return deck;
    const canBeHeard = await audibleNow(services);
    return deck.columns.every(({ id }) => canBeHeard(id)) ? deck : refuse("no_category");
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

import type { BankServices } from "@/lib/bank/bank.ts";
import type { BoardState } from "@/lib/games/board/state.ts";
import { entriesOf, post } from "@/lib/ledger/ledger.ts";
import { DAY } from "@/lib/platform/clock.ts";
import type { Progress } from "@/lib/rooms/dealer.ts";
import { keys } from "./store.ts";

export const POINTS_PER_RIGHT_CARD = 1;
/** Far longer than a round stays on the table. The ledger remembers its own host for good. */
const MARK_KEPT_MS = 30 * DAY;

/** Pays the host for each card newly answered right, unless it has paid any host before. */
export async function payHost(
  services: BankServices,
  { state, before, playId, hostId }: Progress<BoardState>,
): Promise<void> {
  const isRight = (of: BoardState | null, card: number): boolean =>
    typeof of?.outcomes[card]?.winner === "number";
  for (const card of state.outcomes.keys()) {
    if (!isRight(state, card) || isRight(before, card)) continue;
    const event = `board:${playId}:${card}`;
    // The ledger knows an event only by player, and the room may have changed hands.
    const paid = await services.kv.get(keys.paidCard(event));
    if (paid.value) continue;
    await post(services, {
      player: hostId,
      account: "shop",
      amount: POINTS_PER_RIGHT_CARD,
      event,
      alongside: (commit) => commit.set(paid.key, true, { expireIn: MARK_KEPT_MS }),
    });
  }
}

/** Where the cards that paid a host are marked. */
export async function paidCardKeys(kv: Deno.Kv, host: string): Promise<Deno.KvKey[]> {
  const entries = await entriesOf(kv, host, "shop");
  return entries.filter(({ amount }) => amount > 0).map(({ event }) => keys.paidCard(event));
}

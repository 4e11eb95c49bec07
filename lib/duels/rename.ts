import type { BankServices } from "@/lib/bank/bank.ts";
import { fold } from "@/lib/text/fold.ts";
import { type Duel, seatAt, sideOf, withSeat } from "./duel.ts";
import { changeDuel } from "./engine.ts";
import { idsUnder, keys, walletOf } from "./store.ts";

/** Replaces one name of a player in every duel that is kept. */
export async function renameInDuels(
  services: BankServices,
  player: string,
  from: string,
  name: string,
): Promise<void> {
  const { kv } = services;
  const renamed = (duel: Duel): Duel => {
    if (duel.invited?.player === player && fold(duel.invited.name) === fold(from)) {
      return { ...duel, invited: { player, name } };
    }
    const side = sideOf(duel, player);
    const isShown = side !== null && fold(seatAt(duel, side).name) === fold(from);
    return isShown ? withSeat(duel, side, { name }) : duel;
  };
  const ids = [
    ...(await walletOf(kv, player)).open,
    ...await idsUnder(kv, keys.challenges(player)),
    ...await idsUnder(kv, keys.finished(player)),
  ];
  for (const id of ids) await changeDuel(services, id, null, (match) => match, renamed);
}

import type { BankServices } from "@/lib/bank/bank.ts";
import { type Duel, sideOf, withSeat } from "./duel.ts";
import { changeDuel } from "./engine.ts";
import { declineRematch } from "./start.ts";
import { idsUnder, keys, walletOf } from "./store.ts";
import { concede } from "./turns.ts";

/** Resigns a player's open duels, and takes their id and name out of every duel that is kept. */
export async function eraseFromDuels(services: BankServices, player: string): Promise<void> {
  const { kv } = services;
  const unnamed = (duel: Duel): Duel => {
    const side = sideOf(duel, player);
    return side === null ? duel : withSeat(duel, side, { player: null, name: "" });
  };
  for (const id of await idsUnder(kv, keys.challenges(player))) {
    await declineRematch(services, id, player);
  }
  const { open } = await walletOf(kv, player);
  for (const id of [...open, ...await idsUnder(kv, keys.finished(player))]) {
    await changeDuel(services, id, player, (match, _, now) => {
      const side = sideOf(match.duel, player);
      if (side === null || match.duel.ending) return match;
      return { ...match, duel: concede(match.duel, side, "resigned", now) };
    }, unnamed);
  }
}

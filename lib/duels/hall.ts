// All that the list of duels shows a player.
import type { BankServices } from "@/lib/bank/bank.ts";
import { Refusal } from "@/lib/i18n/refusal.ts";
import { coinsOf } from "@/lib/ledger/coins.ts";
import { balanceOf } from "@/lib/ledger/ledger.ts";
import { dayOf } from "@/lib/platform/days.ts";
import { getAll } from "@/lib/platform/kv.ts";
import { profileOf } from "@/lib/players/profile.ts";
import type { Flair, Flairs } from "@/lib/site/tags.ts";
import { type Duel, sideOf } from "./duel.ts";
import { readDuel } from "./engine.ts";
import { idsUnder, keys, walletOf } from "./store.ts";
import { settle } from "./turns.ts";
import { type DuelView, duelView } from "./view.ts";
import { type Energy, energyOf, type Gift, giftOn } from "./wallet.ts";

const FINISHED_SHOWN = 10;
const CHALLENGES_SHOWN = 10;

export interface Naming {
  name: string;
  isGuest: boolean;
}

export interface Hall extends Naming {
  coins: number;
  cups: number;
  energy: Energy;
  gift: Gift;
  challenges: { id: string; name: string; flair?: Flair }[];
  /** The most urgent first. */
  yourTurn: DuelView[];
  waiting: DuelView[];
  /** The latest first. */
  finished: DuelView[];
}

export async function namingOf(kv: Deno.Kv, player: string): Promise<Naming> {
  const [profile, { name }] = await Promise.all([profileOf(kv, player), walletOf(kv, player)]);
  return { name: profile?.name ?? name, isGuest: !profile };
}

async function settledDuels(services: BankServices, ids: string[]): Promise<Duel[]> {
  const duels: Duel[] = [];
  for (const { value } of await getAll<Duel>(services.kv, ids.map(keys.duel))) {
    if (!value) continue;
    const isOverdue = settle(value, services.clock.now()) !== value;
    const read = isOverdue ? await readDuel(services, value.id) : { duel: value };
    if (!(read instanceof Refusal)) duels.push(read.duel);
  }
  return duels;
}

export async function hallOf(
  services: BankServices,
  player: string,
  flairs?: Flairs,
): Promise<Hall> {
  const { kv, clock, settings } = services;
  const viewsOf = (duels: Duel[]): DuelView[] =>
    duels.flatMap((duel) => {
      const side = sideOf(duel, player);
      return side === null ? [] : duelView(duel, side, flairs);
    });
  // First, since settling a duel can change all the rest.
  const open = viewsOf(await settledDuels(services, (await walletOf(kv, player)).open))
    .sort((a, b) => a.endsAt - b.endsAt);
  const under = async (prefix: Deno.KvKey, limit: number): Promise<Duel[]> =>
    settledDuels(services, await idsUnder(kv, prefix, limit));
  const [naming, wallet, coins, cups, finished, challenges] = await Promise.all([
    namingOf(kv, player),
    walletOf(kv, player),
    coinsOf(kv, player),
    balanceOf(kv, player, "cups"),
    under(keys.finished(player), FINISHED_SHOWN),
    under(keys.challenges(player), CHALLENGES_SHOWN),
  ]);
  return {
    ...naming,
    coins,
    cups,
    energy: energyOf(wallet, clock.now()),
    gift: giftOn(wallet, dayOf(clock.now(), settings)),
    challenges: challenges.filter(({ invited }) => invited)
      .map(({ id, seats: [{ name, player }] }) => ({
        id,
        name,
        ...flairs && { flair: flairs.get(player ?? "") },
      })),
    yourTurn: open.filter(({ state }) => state === "choose" || state === "play"),
    waiting: open.filter(({ state }) => state === "their_turn" || state === "no_rival"),
    finished: viewsOf(finished),
  };
}

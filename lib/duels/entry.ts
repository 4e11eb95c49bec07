// What it takes for a player to sit down in a duel.
import type { BankServices } from "@/lib/bank/bank.ts";
import type { Lang } from "@/lib/i18n/lang.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { openPurse } from "@/lib/ledger/coins.ts";
import { DAY, MINUTE } from "@/lib/platform/clock.ts";
import { profileOf } from "@/lib/players/profile.ts";
import { acceptName } from "@/lib/rooms/seats.ts";
import type { Duel } from "./duel.ts";
import { readDuel } from "./engine.ts";
import { MOST_OPEN_DUELS } from "./numbers.ts";
import { keys, walletOf } from "./store.ts";
import { energyOf, NEW_WALLET, spendEnergy, type Wallet } from "./wallet.ts";

export interface Asker {
  player: string;
  lang: Lang;
  /** What a guest typed as their name. */
  typed?: string;
  /** Names the form, so that sending it twice leads to one duel. */
  token?: string;
}

export interface Entrant extends Asker {
  name: string;
}

/** Settles a player's name, their starting coins, and those of their duels that are overdue. */
export async function admit(services: BankServices, asker: Asker): Promise<Entrant | Refusal> {
  const { kv } = services;
  const { player, typed } = asker;
  const [profile, wallet] = await Promise.all([profileOf(kv, player), walletOf(kv, player)]);
  const name = profile?.name ?? acceptName(typed ?? wallet.name, true);
  if (name instanceof Refusal) return name;
  await openPurse(services, player);
  if (wallet.open.length >= MOST_OPEN_DUELS) {
    for (const id of wallet.open) await readDuel(services, id);
  }
  return { ...asker, name };
}

/** The duel that this very form has already led to. */
export async function alreadyEntered(
  kv: Deno.Kv,
  { player, token }: Asker,
): Promise<string | null> {
  return token ? (await kv.get<string>([...keys.requests(player), token])).value : null;
}

/** Adds a duel to its new player's wallet, and takes its energy. */
export async function enter(
  { kv, clock }: BankServices,
  commit: Deno.AtomicOperation,
  { player, name, token }: Entrant,
  { id, kind }: Pick<Duel, "id" | "kind">,
): Promise<Refusal | null> {
  const now = clock.now();
  const stored = await kv.get<Wallet>(keys.wallet(player));
  const wallet = stored.value ?? NEW_WALLET;
  const { amount, nextAt } = energyOf(wallet, now);
  if (wallet.open.length >= MOST_OPEN_DUELS) {
    return refuse("too_many_duels", { max: MOST_OPEN_DUELS });
  }
  if (kind === "ranked" && amount < 1) {
    return refuse("no_energy", { count: Math.ceil(((nextAt ?? now) - now) / MINUTE) });
  }
  const paid = kind === "ranked" ? spendEnergy(wallet, now) : wallet;
  commit.check(stored).set(stored.key, { ...paid, name, open: [...wallet.open, id] });
  if (token) {
    const key = [...keys.requests(player), token];
    commit.check({ key, versionstamp: null }).set(key, id, { expireIn: DAY });
  }
  return null;
}

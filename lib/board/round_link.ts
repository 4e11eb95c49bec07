import type { Surprise } from "@/lib/games/board/numbers.ts";
import type { BoardSettings } from "@/lib/games/board/settings.ts";
import type { BoardState, Card } from "@/lib/games/board/state.ts";
import { DAY } from "@/lib/platform/clock.ts";
import { retrying } from "@/lib/platform/kv.ts";
import { fingerprint } from "@/lib/platform/secret.ts";
import { keys } from "./store.ts";

/** After it was last made or played. A round that comes back once a year is kept. */
export const LINK_KEPT_MS = 730 * DAY;

export interface FixedCard {
  category: string;
  id: string;
  value: number;
  surprise?: Surprise;
}

/** All that it takes to deal a round again. The helps are left to whoever opens it. */
export interface RoundLink {
  settings: Omit<BoardSettings, "helpsOff" | "link"> & { teams: string[]; categories: string[] };
  cards: FixedCard[];
  extras: FixedCard[];
}

function fixed({ prompt: { category, id }, value, surprise }: Card): FixedCard {
  return { category, id, value, surprise };
}

/** Stores a round under an id made from its content, so one round has one link. */
export async function saveRoundLink(kv: Deno.Kv, { deck, rules }: BoardState): Promise<string> {
  const link: RoundLink = {
    settings: { ...rules, teams: deck.teamNames, categories: deck.columns.map(({ id }) => id) },
    cards: deck.cards.map(fixed),
    extras: deck.extras.map(fixed),
  };
  const id = fingerprint(JSON.stringify(link)).slice(0, 12);
  await keepRoundLink(kv, id, link);
  return id;
}

/** Starts a link's life again. */
export async function keepRoundLink(kv: Deno.Kv, id: string, link: RoundLink): Promise<void> {
  await retrying(() => kv.set(keys.roundLink(id), link, { expireIn: LINK_KEPT_MS }));
}

export async function findRoundLink(kv: Deno.Kv, id: string): Promise<RoundLink | null> {
  return /^[\w-]{12}$/.test(id) ? (await kv.get<RoundLink>(keys.roundLink(id))).value : null;
}

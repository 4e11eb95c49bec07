import type { BankServices } from "@/lib/bank/bank.ts";
import type { Question } from "@/lib/bank/question.ts";
import type { Shelf } from "@/lib/bank/shelf.ts";
import { DIFFICULTIES, type Difficulty } from "@/lib/bank/taxonomy.ts";
import type { Lang } from "@/lib/i18n/lang.ts";
import { HOUR, MINUTE } from "@/lib/platform/clock.ts";
import type { Random } from "@/lib/platform/random.ts";
import { countIn } from "@/lib/site/counts.ts";
import { History } from "./history.ts";
import { FREE, holdsIn, type Planned } from "./holds.ts";
import { type Card, mixedCards, type Trail } from "./mix.ts";

/** How many steps from its own difficulty a dry pool looks. */
const NEIGHBOUR_STEPS = 2;
/** The most holds that one pick reads, and the misses after which it reads them all at once. */
const MOST_LOOKS = 12;
const LOOKS_BEFORE_SWEEP = 3;
/** Where repeats are allowed, one this fresh is still the last resort. */
const JUST_SEEN_MS = HOUR;

interface Wish {
  lang: Lang;
  /** The wanted one first. */
  difficulties: readonly Difficulty[];
  trail: Trail;
  suits?(question: Question): boolean;
}

export interface Order extends Wish {
  player: string;
}

/** What there is to choose from, for one player at one moment. */
interface Stock {
  shelves: Shelf[];
  history: History;
  now: number;
}

/** A card, and what must be committed if it is shown. */
export interface Drawn extends Planned {
  card: Card;
}

/** Nothing can be shown now. */
export class Dry {
  /** `null` if the bank has no such questions at all. */
  constructor(readonly returnsAt: number | null) {}
}

/**
 * A difficulty, then its neighbours, the nearest first and the easier of two first. The hardest
 * have no room above, and are asked for most, so they look further down instead.
 */
export function withNeighbours(difficulty: Difficulty): Difficulty[] {
  const own = DIFFICULTIES.indexOf(difficulty);
  const steps = (other: Difficulty): number => Math.abs(DIFFICULTIES.indexOf(other) - own);
  return DIFFICULTIES.slice(0, own + NEIGHBOUR_STEPS + 1).slice(-2 * NEIGHBOUR_STEPS - 1)
    .sort((a, b) => steps(a) - steps(b));
}

/** The first card of the mix that `accepts` takes. */
function findCard(
  shelves: Shelf[],
  { lang, difficulties, trail, suits }: Wish,
  random: Random,
  accepts: (card: Card) => boolean,
): Card | null {
  for (const difficulty of difficulties) {
    for (const cards of mixedCards(shelves, { lang, difficulty, trail }, random)) {
      const start = random.int(cards.length);
      for (let step = 0; step < cards.length; step++) {
        const card = cards[(start + step) % cards.length];
        if (card && (suits?.(card.question) ?? true) && accepts(card)) return card;
      }
    }
  }
  return null;
}

/** Keeps a player's own questions out of their order. */
function withoutOwn(order: Order): Order {
  const { player, suits } = order;
  return { ...order, suits: (one) => one.author !== player && (suits?.(one) ?? true) };
}

/** By the holds known here: a free card, or else the one whose lock is oldest. */
function choose(
  { kv, random, settings }: BankServices,
  { shelves, history, now }: Stock,
  order: Order,
): Card | Dry {
  const holds = holdsIn(kv);
  const mayBorrow = settings.LAMMA_DRY_POOL === "oldest";
  let oldest: Card | null = null;
  let [oldestLock, returnsAt] = [Infinity, Infinity];
  const free = findCard(shelves, order, random, (card) => {
    const { reservedUntil, lockedUntil } = holds.known(card.hash);
    const hiddenUntil = Math.max(history.returnsAt(card.hash), reservedUntil + 1);
    if (hiddenUntil <= now && lockedUntil <= now) return true;
    if (hiddenUntil <= now && lockedUntil < oldestLock) [oldest, oldestLock] = [card, lockedUntil];
    returnsAt = Math.min(returnsAt, Math.max(hiddenUntil, mayBorrow ? 0 : lockedUntil));
    return false;
  });
  return free ?? (mayBorrow ? oldest : null) ?? new Dry(returnsAt < Infinity ? returnsAt : null);
}

/** Draws for scored play, by both windows, and reserves the card until `reservedUntil`. */
export async function drawScored(
  services: BankServices,
  order: Order,
  { now, reservedUntil }: { now: number; reservedUntil: number },
): Promise<Drawn | Dry> {
  const { kv, bank } = services;
  const holds = holdsIn(kv);
  const [shelves, history] = await Promise.all([bank.shelves(), History.load(kv, order.player)]);
  for (let look = 1; look <= MOST_LOOKS; look++) {
    const card = choose(services, { shelves, history, now }, withoutOwn(order));
    if (card instanceof Dry) return card;
    const believed = holds.known(card.hash);
    const entry = await holds.read(card.hash);
    const hold = entry.value ?? FREE;
    const isBorrowed = hold.lockedUntil > now;
    if (hold.reservedUntil >= now || (isBorrowed && hold.lockedUntil !== believed.lockedUntil)) {
      if (look === LOOKS_BEFORE_SWEEP) await holds.sweep(now);
      continue;
    }
    const reservation = holds.plan(entry, { reservedUntil });
    return {
      card,
      landed: reservation.landed,
      apply(commit): void {
        reservation.apply(commit);
        history.record(commit, [card.hash], now);
        if (!isBorrowed) return;
        const { subject, difficulty } = card.question;
        countIn(commit, services, `borrowed:${order.lang}:${subject}:${difficulty}`);
      },
    };
  }
  return new Dry(now + MINUTE);
}

/** For a mode with no window: a card that the history does not hold, or else a repeat. */
export function findUnseen(
  { shelves, history, now }: Stock,
  wish: Wish,
  random: Random,
): Card | null {
  const find = (accepts: (card: Card) => boolean): Card | null =>
    findCard(shelves, wish, random, (card) => !card.question.scoredOnly && accepts(card));
  return find(({ hash }) => history.returnsAt(hash) <= now) ??
    find(({ hash }) => history.shownAt(hash) <= now - JUST_SEEN_MS) ?? find(() => true);
}

/** Draws where no window binds. What it shows still counts as seen. */
export async function drawFreely(
  { kv, bank, random }: BankServices,
  order: Order,
  now: number,
): Promise<Drawn | Dry> {
  const [shelves, history] = await Promise.all([bank.shelves(), History.load(kv, order.player)]);
  const card = findUnseen({ shelves, history, now }, withoutOwn(order), random);
  if (!card) return new Dry(null);
  return { card, apply: (commit) => history.record(commit, [card.hash], now) };
}

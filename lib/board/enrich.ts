import {
  type BoardDeck,
  type BoardState,
  type Card,
  unopenedCards,
} from "@/lib/games/board/state.ts";
import type { Outside, OutsideServices } from "@/lib/outside/outside.ts";
import { type Cancel, HOUR, MINUTE, SECOND } from "@/lib/platform/clock.ts";
import { memoByObject } from "@/lib/platform/memo.ts";
import { UNAVAILABLE } from "@/lib/platform/remote.ts";
import type { Progress } from "@/lib/rooms/dealer.ts";
import {
  clipErrands,
  type Edit,
  type Errand,
  pictureErrands,
  translationErrands,
} from "./errands.ts";

/** Each delivery rewrites the deck, so what arrives within this goes in one. */
export const DELIVERY_MS = 3 * SECOND;
/** The waits before each new try at what a service could not answer. */
export const RETRY_MS = [MINUTE, 3 * MINUTE, 10 * MINUTE];
const LONGEST_MS = HOUR;
const MOST_ROUNDS = 200;
/** Few rounds reach more of the wheel's questions than this. */
const PICTURED_EXTRAS = 4;

/** The rounds that this process is enriching, by play id. */
const roundsOf = memoByObject((_: Outside) => new Map<string, Enrichment>());

/** The cards and the wheel's questions that nobody has seen yet, the cards first. */
function unopened(state: BoardState): Card[] {
  return [...unopenedCards(state), ...state.deck.extras.slice(state.extrasUsed)];
}

/** A question that people are looking at, or have played, stays as they saw it. */
function withEdits(state: BoardState, edits: [promptId: string, edit: Edit][]): BoardDeck {
  const { deck } = state;
  const waiting = new Set(unopened(state));
  let changed = false;
  const edited = (card: Card): Card => {
    const prompt = edits.filter(([id]) => id === card.prompt.id && waiting.has(card))
      .reduce((prompt, [, edit]) => edit(prompt), card.prompt);
    changed ||= prompt !== card.prompt;
    return { ...card, prompt };
  };
  const next = { ...deck, cards: deck.cards.map(edited), extras: deck.extras.map(edited) };
  return changed ? next : deck;
}

/** Runs one round's errands, and delivers what they bring. */
class Enrichment {
  #edits: [string, Edit][] = [];
  #cancelDelivery: Cancel | null = null;
  #endsAt: number;

  /** `progress` is kept up to date by the dealer. */
  constructor(private services: OutsideServices, public progress: Progress<BoardState>) {
    this.#endsAt = services.clock.now() + LONGEST_MS;
  }

  async run(): Promise<void> {
    const { services, progress: { state, lang } } = this;
    const prompts = unopened(state).map(({ prompt }) => prompt);
    const pictured = prompts.slice(0, unopenedCards(state).length + PICTURED_EXTRAS);
    // Side by side, so that a slow service holds up only its own kind.
    const lanes = await Promise.allSettled([
      this.#runAll(translationErrands(services, prompts, lang)),
      this.#runAll(clipErrands(services, prompts)),
      pictureErrands(services, pictured).then((errands) => this.#runAll(errands)),
    ]);
    this.#deliver();
    for (const lane of lanes) if (lane.status === "rejected") throw lane.reason;
  }

  stop(): void {
    this.#endsAt = 0;
  }

  #isWanted({ promptId }: Errand): boolean {
    const { clock, outside } = this.services;
    const { state } = this.progress;
    if (outside.background.signal.aborted || clock.now() >= this.#endsAt) return false;
    return state.phase !== "finished" &&
      unopened(state).some(({ prompt }) => prompt.id === promptId);
  }

  async #runAll(errands: Errand[], retries = RETRY_MS): Promise<void> {
    const { clock, outside } = this.services;
    const unanswered: Errand[] = [];
    for (const errand of errands) {
      const edit = this.#isWanted(errand) ? await errand.run() : null;
      if (edit === UNAVAILABLE) unanswered.push(errand);
      else if (edit) {
        this.#edits.push([errand.promptId, edit]);
        this.#cancelDelivery ??= clock.after(DELIVERY_MS, () => this.#deliver());
      }
    }
    this.#deliver();
    const [waitMs, ...later] = retries;
    if (unanswered.length === 0 || waitMs === undefined) return;
    await outside.background.pause(waitMs);
    await this.#runAll(unanswered, later);
  }

  #deliver(): void {
    this.#cancelDelivery?.();
    this.#cancelDelivery = null;
    const edits = this.#edits.splice(0);
    if (edits.length > 0) this.progress.changeDeck((_, state) => withEdits(state, edits));
  }
}

/**
 * Brings pictures, translations and clips to a running round's unopened cards. It returns at once:
 * the work starts when this process first sees the round, and goes on in the background.
 */
export function enrichRound(services: OutsideServices, progress: Progress<BoardState>): void {
  const { playId, before, state } = progress;
  const rounds = roundsOf(services.outside);
  const running = rounds.get(playId);
  if (running) running.progress = progress;
  if (before !== null || state.phase === "finished" || rounds.size >= MOST_ROUNDS) return;

  // The room was put away and opened again, and deliveries in between were lost.
  running?.stop();
  services.outside.background.run("round_enrichment_failed", async () => {
    const round = new Enrichment(services, progress);
    rounds.set(playId, round);
    try {
      await round.run();
    } finally {
      if (rounds.get(playId) === round) rounds.delete(playId);
    }
  });
}

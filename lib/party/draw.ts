import { z } from "zod";
import { SPARE_TURNS, WORDS_OFFERED } from "@/lib/games/draw/numbers.ts";
import { type DrawSettings, type DrawState, type Sketch, wordOf } from "@/lib/games/draw/state.ts";
import { PAPER, visibleMarks } from "@/lib/ink/marks.ts";
import { clearEarlierGames, loadBatches } from "@/lib/ink/store.ts";
import type { Basics } from "@/lib/platform/basics.ts";
import { at, range } from "@/lib/platform/list.ts";
import type { Dealer, Order, Progress } from "@/lib/rooms/dealer.ts";
import { dealCards, deckReader, markSeen } from "./deck.ts";
import { strokesOf } from "./sketches.ts";

const DECK = "draw";

export const drawingWords = deckReader(
  DECK,
  z.object({
    id: z.string(),
    word: z.string().min(1),
    accepted: z.array(z.string().min(1)),
    level: z.int().min(1).max(3),
  }),
);

/** One for each turn of each bot, when one person plays alone. */
async function dealSketches(services: Basics, order: Order<DrawSettings>): Promise<Sketch[]> {
  if (order.playerIds().length > 1) return [];
  const drawable = drawingWords(order.lang).flatMap(({ id, word, accepted, fact }) => {
    const strokes = strokesOf(id);
    return strokes ? [{ word, accepted, fact, strokes }] : [];
  });
  const wanted = (order.playerCount - 1) * order.settings.rounds;
  return await dealCards(services, order, DECK, drawable, wanted);
}

async function noteIfBlank({ kv }: Basics, progress: Progress<DrawState>): Promise<void> {
  const { state: { turn }, code, playId } = progress;
  if (!turn || turn.sketch !== undefined) return;
  const batches = await loadBatches(kv, { code, playId, turn: turn.number }, 0);
  const shown = visibleMarks(batches.flatMap(({ marks }) => marks));
  if (shown.some(({ color }) => color !== PAPER)) return;
  progress.changeDeck((deck) => ({ ...deck, blanks: [...deck.blanks ?? [], turn.number] }));
}

export const drawDealer: Dealer<DrawState, DrawSettings> = {
  async deal(services, order) {
    const { lang, playerCount, settings } = order;
    const wanted = (playerCount * settings.rounds + SPARE_TURNS) * WORDS_OFFERED;
    const sketches = await dealSketches(services, order);
    const unsketched = drawingWords(lang).filter(({ id }) =>
      !sketches.some(({ fact }) => fact === id)
    );
    const cards = await dealCards(services, order, DECK, unsketched, wanted);
    const words = cards.toSorted((a, b) => a.level - b.level)
      .map(({ word, accepted, fact }) => ({ word, accepted, fact }));
    // Each offer takes one word from each third, so that it runs from easy to hard.
    const turns = Math.floor(words.length / WORDS_OFFERED);
    const offers = range(turns).map((turn) =>
      range(WORDS_OFFERED).map((third) => at(words, third * turns + turn))
    );
    return { lang, offers: services.random.shuffle(offers), sketches };
  },

  async follow(services, progress) {
    const { state, before, code, playId } = progress;
    if (!before && state.phase === "ready") await clearEarlierGames(services.kv, code, playId);
    if (state.phase === "draw" && before?.phase !== "draw" && state.turn) {
      await markSeen(services, progress, DECK, [wordOf(state, state.turn)]);
    }
    if (state.phase === "reveal" && before?.phase !== "reveal") {
      await noteIfBlank(services, progress);
    }
  },
};

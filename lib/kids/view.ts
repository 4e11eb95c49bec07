import { type Item, type ShownStep, showStep } from "@/lib/games/steps/step.ts";
import { type Activity, isCardOver, showsResult } from "./activity.ts";
import { momentOf } from "./engine.ts";
import { FULL_HEARTS } from "./hearts.ts";
import { galleryIn } from "./pictures.ts";
import { type ShownPairs, showPairs } from "./puzzles/pairs.ts";

export interface ShownResult {
  stars: number;
  stickers: Item[];
  outOfHearts: boolean;
  /** Left out for Babys, who are not marked, and for pairs. */
  score?: { right: number; of: number };
}

/** Exactly one of `step`, `pairs` and `result` is there. */
export interface ActivityView {
  moment: string;
  done: number;
  length: number;
  hearts?: { left: number; of: number };
  step?: ShownStep;
  pairs?: ShownPairs;
  result?: ShownResult;
}

/** The only way out of an activity. */
export function viewOf(activity: Activity, hearts: number | null): ActivityView {
  const { band, lang, cards, at, turn, pairs, result, right } = activity;
  const isOver = isCardOver(activity);
  const card = cards[at];
  const frame = {
    moment: momentOf(activity),
    done: pairs ? pairs.found.length / 2 : Math.min(cards.length, at + Number(isOver)),
    length: pairs ? pairs.cards.length / 2 : cards.length,
    hearts: hearts === null ? undefined : { left: hearts, of: FULL_HEARTS[band] },
  };
  if (result && showsResult(activity)) {
    const isMarked = band !== "babys" && !pairs && !result.outOfHearts;
    const score = isMarked ? { right, of: cards.length } : undefined;
    const stickers = result.stickers.map(galleryIn(lang).named);
    return { ...frame, result: { ...result, stickers, score } };
  }
  return { ...frame, step: card && showStep(card, turn, isOver), pairs: pairs && showPairs(pairs) };
}

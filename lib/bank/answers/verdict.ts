// What players' answers say about a question. Pure.
import { DIFFICULTIES, type Difficulty } from "@/lib/bank/taxonomy.ts";
import { sum } from "@/lib/platform/list.ts";

/** Fewer answers than this say nothing. */
export const LEAST_SAMPLE = 30;
/** The share of right answers that the easiest and the hardest level are meant for. */
const MEANT = { easiest: 0.9, hardest: 0.3 };
/** How far from that a question may be, beyond what chance explains. */
const TOLERANCE = 0.2;
/** In standard errors: about one sound question in forty passes it by chance. */
const SURE = 2;

/** How many picked each option: the answer first, then the wrong ones in order. */
export type Picks = readonly number[];

export type Doubt =
  | { kind: "key"; option: number }
  | { kind: "too_easy" | "too_hard"; suggested: Difficulty };

export function sampleOf(picks: Picks): number {
  return sum(picks);
}

/** `null` with no answers. */
export function rightShare(picks: Picks): number | null {
  return sampleOf(picks) > 0 ? (picks[0] ?? 0) / sampleOf(picks) : null;
}

function meantShare(difficulty: Difficulty): number {
  const step = (MEANT.easiest - MEANT.hardest) / (DIFFICULTIES.length - 1);
  return MEANT.easiest - step * DIFFICULTIES.indexOf(difficulty);
}

/** A key looks wrong when most players agree on one other option, by more than chance. */
export function doubtAbout(difficulty: Difficulty, picks: Picks): Doubt | null {
  const sample = sampleOf(picks);
  if (sample < LEAST_SAMPLE) return null;
  const [right = 0, ...wrong] = picks;
  const rival = Math.max(0, ...wrong);
  if (rival > sample / 2 && rival - right > SURE * Math.sqrt(rival + right)) {
    return { kind: "key", option: wrong.indexOf(rival) + 1 };
  }
  const [share, meant] = [right / sample, meantShare(difficulty)];
  const chance = SURE * Math.sqrt(meant * (1 - meant) / sample);
  if (Math.abs(share - meant) <= TOLERANCE + chance) return null;
  const gap = (level: Difficulty): number => Math.abs(meantShare(level) - share);
  const suggested = DIFFICULTIES.reduce((best, level) => gap(level) < gap(best) ? level : best);
  if (suggested === difficulty) return null;
  return { kind: share > meant ? "too_easy" : "too_hard", suggested };
}

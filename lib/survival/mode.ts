import type { Badge } from "@/content/badges.ts";
import type { Question } from "@/lib/bank/question.ts";
import type { Difficulty } from "@/lib/bank/taxonomy.ts";
import { drawScored } from "@/lib/bank/windows/draw.ts";
import type { Lang } from "@/lib/i18n/lang.ts";
import { SECOND } from "@/lib/platform/clock.ts";
import { missesOf } from "@/lib/solo/attempt.ts";
import type { Mode } from "@/lib/solo/mode.ts";

export const LIVES = 3;
export const SURVIVAL_MS = 5 * SECOND;

/** A run climbs through these, one step for each so many questions. */
const HARD: Difficulty[] = ["hard", "very_hard", "extreme_hard"];
const QUESTIONS_PER_STEP = 10;
/** As much as can be read in five seconds: the question and its options together. */
const MOST_CHARACTERS = 100;

/** Their questions are worked out, not recalled. */
const SLOW_SUBJECTS: Question["subject"][] = ["maths", "logic"];

/** By the right answers in one run. */
export const RUN_BADGES: Record<number, Badge> = {
  10: "survivor_10",
  25: "survivor_25",
  50: "survivor_50",
};

/** The record in points is the ledger's `survival` account. */
export interface Records {
  runs: number;
  mostRight: number;
}

/** No picture to wait for, nothing to work out, and little to read. */
export function isQuick(question: Question, lang: Lang): boolean {
  const wording = question[lang];
  if (!wording || question.media || SLOW_SUBJECTS.includes(question.subject)) return false;
  return [wording.text, wording.answer, ...wording.wrong].join("").length <= MOST_CHARACTERS;
}

function difficultiesAfter(done: number): Difficulty[] {
  const step = Math.min(HARD.length - 1, Math.floor(done / QUESTIONS_PER_STEP));
  const distance = (difficulty: Difficulty): number => Math.abs(HARD.indexOf(difficulty) - step);
  return HARD.toSorted((a, b) => distance(a) - distance(b));
}

export const SURVIVAL: Mode<Records> = {
  name: "survival",
  slot: "survival",
  fresh: { runs: 0, mostRight: 0 },
  accounts: ["survival"],
  limitMs: SURVIVAL_MS,
  factor: 2,
  isWindowed: true,
  enter: () => ({}),

  settle(attempt, { progress, balances }) {
    const { right, points } = attempt;
    const isOver = missesOf(attempt) >= LIVES;
    const badge = right > progress.mostRight ? RUN_BADGES[right] : undefined;
    return {
      isOver,
      progress: {
        runs: progress.runs + Number(isOver),
        mostRight: Math.max(progress.mostRight, right),
      },
      changes: { survival: Math.max(0, points - (balances.survival ?? 0)) },
      badges: badge && [badge],
    };
  },

  gauges: (attempt) => ({ questions: null, hearts: LIVES - missesOf(attempt) }),

  draw: (services, { player, lang, attempt: { trail, done }, ...when }) =>
    drawScored(services, {
      player,
      lang,
      trail,
      difficulties: difficultiesAfter(done),
      suits: (question) => isQuick(question, lang),
    }, when),
};

// What the paper's page and the server say to each other. Answers travel by the sync queue.
import type { WhyUnranked } from "@/lib/ranking/leaderboard.ts";
import type { Sheet } from "./rules.ts";

export const PAPER_PATH = "/api/paper";
export const ANSWER_KIND = "paper";

/** Whether starting now would rank, or why not. */
export type Standing = "ranked" | "back_issue" | "replay" | "previewed" | WhyUnranked;

export interface RankedTime {
  name: string;
  seconds: number;
  isYou: boolean;
}

/** An issue's front page. It holds nothing of the puzzle. */
export interface Cover {
  issue: number;
  today: number;
  /** As "2026-10-29". */
  day: string;
  standing: Standing;
  isRunning: boolean;
  /** Of the reader's first solving on the day, by the server's clock. */
  result: { seconds: number; place: number | null; saying: string } | null;
  /** `null` once the ranking has expired. */
  ranking: RankedTime[] | null;
}

export interface Started {
  sheet: Sheet;
  standing: Standing;
  elapsedMs: number;
  wrongGuesses: number;
}

/** The reply to an answer. Only a right one is told the saying. */
export interface Judged {
  saying: string | null;
}

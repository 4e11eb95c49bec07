import type { Badge } from "@/content/badges.ts";
import type { BankServices } from "@/lib/bank/bank.ts";
import type { Drawn, Dry, Order } from "@/lib/bank/windows/draw.ts";
import type { Refusal } from "@/lib/i18n/refusal.ts";
import type { Account, Amounts } from "@/lib/ledger/ledger.ts";
import type { Attempt, HelpCounts, Revealing, Terms } from "./attempt.ts";
import type { Pace } from "./question.ts";

export type ModeName = "adventure" | "survival" | "daily" | "practice";

/** Where a player stands in a mode, outside any one attempt. */
export interface Standing<Progress> {
  progress: Progress;
  /** The accounts that the mode asked for. */
  balances: Amounts;
  now: number;
  today: string;
}

/** What a rule wants stored, in the same commit as the attempt. */
export interface Effects<Progress> {
  progress?: Progress;
  changes?: Amounts;
  /** Names the changes in the ledger. Without it, the attempt's turn does. */
  event?: string;
  badges?: Badge[];
}

/** What the top of the screen shows beside the clock. */
export interface Gauges {
  questions: number | null;
  /** In whole hearts. */
  hearts?: number;
  helps?: HelpCounts;
}

export interface DrawRequest extends Pick<Order, "player" | "lang"> {
  attempt: Attempt;
  now: number;
  /** When its time will run out. */
  reservedUntil: number;
}

/** What sets one solo mode apart. All but `draw` is pure. */
export interface Mode<Progress> extends Pace {
  name: ModeName;
  /** A player has one attempt in each slot. */
  slot: string;
  /** What a new attempt is to keep. */
  terms?: Terms;
  /** A new player's progress. */
  fresh: Progress;
  accounts: Account[];
  /** Whether it reserves and locks its questions. */
  isWindowed: boolean;
  /** Whether the player may begin, or take up a paused attempt, and what that grants. */
  enter(standing: Standing<Progress>): (Effects<Progress> & { streak?: number }) | Refusal;
  /** What a judged question changes. */
  settle(
    attempt: Attempt<Revealing>,
    standing: Standing<Progress>,
  ): Effects<Progress> & { isOver: boolean };
  gauges(attempt: Attempt, standing: Standing<Progress>): Gauges;
  draw(services: BankServices, request: DrawRequest): Promise<Drawn | Dry>;
  mustPause?(standing: Standing<Progress>): boolean;
  /** An attempt that has lapsed is as good as none. */
  hasLapsed?(attempt: Attempt, standing: Standing<Progress>): boolean;
  /** The progress after a help is spent. A mode without it has no helps. */
  withHelps?(progress: Progress, helps: HelpCounts): Progress;
}

/** What a mode decides without the bank, and so in a browser too. */
export type Rules<Progress> = Omit<Mode<Progress>, "draw">;

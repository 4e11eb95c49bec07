import type { Session } from "./merging.ts";

export type MindId = "lamha" | "dots" | "squares" | "words" | "search" | "paper";

/** What the frame, the sync and the pages know of a mind game. It runs in a browser too. */
export interface MindGame<Progress = unknown> {
  id: MindId;
  art: string;
  hue: number;
  empty: Progress;
  /** Gives the same for any order, grouping or repetition of copies, and stays bounded in size. */
  merge(a: Progress, b: Progress): Progress;
  /** The one figure that stands for the player's best; `null` before there is one. */
  best(progress: Progress): number | null;
  /** What the chart draws, oldest first. */
  history(progress: Progress): Session[];
  /** How many levels there are to list and to jump to. */
  levels?: number;
  /** The build cuts `content/mind/ID.jsonl`, a level a line, into packs for the browser. */
  hasPacks?: boolean;
}

/** The name of a game's progress on a device, in the queue and among the server's reads. */
export function progressName(id: MindId): string {
  return `mind/${id}`;
}

export const PROGRESS_KIND = "mind";
export const CODE_READ = "mind/code";

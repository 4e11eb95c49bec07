import type { Basics } from "@/lib/platform/basics.ts";
import type { Cluster } from "./cluster.ts";

export const NO_COUNTS = {
  kills: 0,
  /** Acknowledged. */
  moves: 0,
  droppedConnections: 0,
  repeatedRequests: 0,
  quizzes: 0,
  boardRounds: 0,
  duels: 0,
  stages: 0,
};

export type Counts = typeof NO_COUNTS;

/** What the players of one run share. */
export interface Trial {
  cluster: Cluster;
  /** The servers' store, to make accounts in and to compare with what players were told. */
  store: Basics;
  counts: Counts;
  /** Aborts when the run has failed or is out of time. */
  signal: AbortSignal;
  /** Leaves a check for when the servers are gone. It throws if it fails. */
  afterwards(check: () => Promise<void>): void;
}

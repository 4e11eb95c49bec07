// The paper's requests, and the sitting that a device keeps so that a reload resumes it.
import { isRecord } from "@/lib/platform/json.ts";
import { type Cover, PAPER_PATH, type Standing, type Started } from "./protocol.ts";
import type { Sheet } from "./rules.ts";

export const SITTING_NAME = "paper/sitting";

/** The words found in the day's issue, whose clock runs on while a back issue is opened. */
export const FOUND_NAME = "paper/found";

export interface Sitting {
  sheet: Sheet;
  standing: Standing;
  /** By this device's clock, and only for show. */
  startedAt: number;
  wrongGuesses: number;
  found: number[];
}

async function ask<Reply>(path: string, init?: RequestInit): Promise<Reply | null> {
  try {
    const response = await fetch(path, init);
    return response.ok ? await response.json() : null;
  } catch {
    return null;
  }
}

/** `null` asks for today's, and is the answer when the server cannot be reached. */
export function fetchCover(issue: number | null): Promise<Cover | null> {
  return ask(issue === null ? PAPER_PATH : `${PAPER_PATH}?issue=${issue}`);
}

/** Starts an issue, or resumes the one that the server has running. */
export async function fetchSitting(issue: number, found: number[]): Promise<Sitting | null> {
  const started = await ask<Started>(PAPER_PATH, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ issue }),
  });
  if (!started) return null;
  const { elapsedMs, ...rest } = started;
  return { ...rest, startedAt: Date.now() - elapsedMs, found };
}

export function foundIn(stored: unknown, issue: number): number[] {
  return isRecord(stored) && stored.issue === issue && Array.isArray(stored.found)
    ? stored.found
    : [];
}

/** What a device has kept, unless it is missing or damaged. */
export function sittingIn(stored: unknown): Sitting | null {
  if (!isRecord(stored) || !isRecord(stored.sheet)) return null;
  const { sheet, found, startedAt, wrongGuesses } = stored;
  const isWhole = [found, sheet.words, sheet.lengths, sheet.theme].every(Array.isArray) &&
    [startedAt, wrongGuesses, sheet.issue, sheet.columns].every(Number.isFinite) &&
    typeof sheet.letters === "string";
  return isWhole ? stored as unknown as Sitting : null;
}

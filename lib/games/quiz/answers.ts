import { put } from "@/lib/platform/list.ts";

export type Answer = [option: number, elapsedMs: number];

/** One question's answers by player, in rows, so that adding one copies a row and not the hall. */
export type Answers = (Answer | null)[][];

const ROW_LENGTH = 32;

export function answerOf(answers: Answers, player: number): Answer | null {
  return answers[Math.floor(player / ROW_LENGTH)]?.[player % ROW_LENGTH] ?? null;
}

export function withAnswer(answers: Answers, player: number, answer: Answer): Answers {
  const row = Math.floor(player / ROW_LENGTH);
  return put(answers, row, put(answers[row] ?? [], player % ROW_LENGTH, answer, null), []);
}

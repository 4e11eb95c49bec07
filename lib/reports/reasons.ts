import type { Media } from "@/lib/bank/question.ts";

export const REASONS = [
  "wrong_answer",
  "unclear",
  "misspelt",
  "outdated",
  "offensive",
  "picture",
] as const;
export type Reason = typeof REASONS[number];

export function reasonsFor({ picture, answerPicture }: Media): Reason[] {
  return REASONS.filter((reason) => reason !== "picture" || (picture ?? answerPicture));
}

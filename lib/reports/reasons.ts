export const REASONS = ["wrong_answer", "unclear", "misspelt", "outdated", "offensive"] as const;
export type Reason = typeof REASONS[number];

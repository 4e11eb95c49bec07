import type { QuestionLine } from "@/lib/bank/question.ts";
import { type Draft, publish } from "./draft.ts";
import { flags } from "./flags.ts";
import { maps } from "./maps.ts";

const DRAFTS: Record<string, () => Draft[]> = { flags, maps };

/** Each generated category's questions, by category id. A call reads its tables afresh. */
export const GENERATORS: Record<string, () => QuestionLine[]> = Object.fromEntries(
  Object.entries(DRAFTS).map(([id, drafts]) => [id, () => publish(id, drafts())]),
);

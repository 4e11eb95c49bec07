import { z, type ZodType } from "zod";
import { sessionsSchema } from "../schema_parts.ts";
import { LONGEST_CHARTED_SECONDS, MOST_ISSUES_KEPT, type PaperProgress } from "./progress.ts";

/** Past the year 2100. */
const LAST_ISSUE = 30_000;

export const issueSchema = z.int().min(1).max(LAST_ISSUE);

export const paperSchema: ZodType<PaperProgress> = z.object({
  issues: z.array(issueSchema).max(MOST_ISSUES_KEPT),
  sessions: sessionsSchema(z.int().min(0).max(LONGEST_CHARTED_SECONDS)),
});

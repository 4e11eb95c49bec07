import { z } from "zod";
import { refuse } from "@/lib/i18n/refusal.ts";
import { coverOf } from "@/lib/mind/paper/cover.ts";
import { startIssue } from "@/lib/mind/paper/runs.ts";
import { issueSchema } from "@/lib/mind/paper/schema.ts";
import { parseBody } from "@/lib/web/api.ts";
import { requireOpen } from "@/lib/web/closed_games.ts";
import { define } from "@/lib/web/define.ts";
import { orRefuse, Refused } from "@/lib/web/problems.ts";
import { admitDevice } from "@/lib/web/sync.ts";

const PRIVATE = { headers: { "cache-control": "no-store" } };

export const handler = define.handlers({
  async GET(ctx) {
    admitDevice(ctx);
    const text = ctx.url.searchParams.get("issue");
    const issue = issueSchema.optional().safeParse(text === null ? undefined : Number(text));
    if (!issue.success) throw new Refused(refuse("not_found"));
    const { services, playerId } = ctx.state;
    return Response.json(orRefuse(await coverOf(services, playerId, issue.data)), PRIVATE);
  },
  async POST(ctx) {
    admitDevice(ctx);
    requireOpen(ctx, "paper");
    const { issue } = await parseBody(ctx, z.object({ issue: issueSchema }));
    const { services, playerId } = ctx.state;
    return Response.json(orRefuse(await startIssue(services, playerId, issue)), PRIVATE);
  },
});

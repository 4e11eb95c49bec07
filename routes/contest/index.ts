import { grownUpRelative } from "@/lib/web/contest.ts";
import { type Ctx, define, seeOther } from "@/lib/web/define.ts";
import { livingRoom, postToContest, showContest } from "@/routes/(_shared)/contest_page.tsx";

async function asGrownUp(ctx: Ctx, handle: typeof showContest): Promise<Response> {
  const who = await grownUpRelative(ctx);
  if (!who) return seeOther(ctx, "/family");
  const isParent = who.family === who.guest.playerId;
  return handle(ctx, who, livingRoom(ctx, isParent ? "/family/contests" : "/family"));
}

export const handler = define.handlers({
  GET: (ctx) => asGrownUp(ctx, showContest),
  POST: (ctx) => asGrownUp(ctx, postToContest),
});

import type { Child } from "@/lib/family/child.ts";
import { refuse } from "@/lib/i18n/refusal.ts";
import type { Learner } from "@/lib/kids/learner.ts";
import type { Clock } from "@/lib/platform/clock.ts";
import { memoByObject } from "@/lib/platform/memo.ts";
import { RateLimit } from "@/lib/platform/rate_limit.ts";
import { type Ctx, seeOther } from "./define.ts";
import { Refused } from "./problems.ts";

/** Posts by one child: well above what drumming on the screen makes. */
const postLimit = memoByObject((clock: Clock) =>
  new RateLimit(clock, { burst: 600, perMinute: 300 })
);

export interface Pupil extends Learner {
  child: Child;
}

export function pupilOf({ state }: Ctx): Pupil | null {
  if (!state.child) return null;
  const { child, band } = state.child;
  const { approvedOnly } = child.settings;
  return { id: child.id, band, lang: state.reader.lang, approvedOnly, child };
}

/** A handler for a child. Anyone else is sent to the worlds' front door. */
export function forChild(
  handle: (ctx: Ctx, pupil: Pupil) => Promise<Response> | Response,
): (ctx: Ctx) => Promise<Response> {
  return async (ctx) => {
    const pupil = pupilOf(ctx);
    if (!pupil) return seeOther(ctx, "/kids");
    if (ctx.req.method === "POST" && !postLimit(ctx.state.services.clock).take(pupil.id)) {
      throw new Refused(refuse("too_fast"));
    }
    return await handle(ctx, pupil);
  };
}

export function hasChallenges({ band, child }: Pupil): boolean {
  return band !== "babys" && child.settings.challenges;
}

/** Whether a page's script is asking for its next scene. */
export function wantsScene({ req }: Ctx): boolean {
  return req.headers.get("accept") === "application/json";
}

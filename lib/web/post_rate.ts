import type { Middleware } from "fresh";
import { refuse } from "@/lib/i18n/refusal.ts";
import { type Rate, RateLimit } from "@/lib/platform/rate_limit.ts";
import type { Services } from "@/lib/services.ts";
import type { State } from "./define.ts";
import { Refused } from "./problems.ts";

/** By address. A hall of 1,000 who play with script off posts about 2,500 a minute. */
export const POST_RATE: Rate = { burst: 10_000, perMinute: 6000 };

/** Gives every form a rate, under its feature's own. Each route of the API has one already. */
export function postRate({ clock }: Services): Middleware<State> {
  const limit = new RateLimit(clock, POST_RATE);
  return (ctx) => {
    const isForm = ctx.req.method === "POST" && !ctx.url.pathname.startsWith("/api/");
    if (isForm && !limit.take(ctx.state.address)) throw new Refused(refuse("too_fast"));
    return ctx.next();
  };
}

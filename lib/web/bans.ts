import type { Middleware } from "fresh";
import { explain } from "@/lib/i18n/explain.ts";
import { seeOther, type State } from "./define.ts";
import { statusOf } from "./problems.ts";

/** A banned player keeps their appeals, their data and their family, and plays nothing. */
const STILL_OPEN =
  /^\/(banned|fair-play|account|family|settings|guide|credits|healthz|telegram|api\/auth)(\/|$)/;

export const banGuard: Middleware<State> = async (ctx) => {
  const { services, playerId, reader } = ctx.state;
  const refusal = await services.bans.refusalFor(playerId);
  const { pathname } = ctx.url;
  if (!refusal || STILL_OPEN.test(pathname)) return ctx.next();
  return pathname.startsWith("/api/")
    ? Response.json(explain(refusal, reader), { status: statusOf(refusal) })
    : seeOther(ctx, "/banned");
};

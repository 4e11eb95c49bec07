import type { Middleware } from "fresh";
import { serialize } from "hono/utils/cookie";
import { refuse } from "@/lib/i18n/refusal.ts";
import type { Clock } from "@/lib/platform/clock.ts";
import { parseJson } from "@/lib/platform/json.ts";
import { memoByObject } from "@/lib/platform/memo.ts";
import { RateLimit } from "@/lib/platform/rate_limit.ts";
import { ownerTag, syncRequestSchema } from "@/lib/sync/apply.ts";
import { MOST_SYNC_BYTES, OWNER_COOKIE, type SyncRequest } from "@/lib/sync/protocol.ts";
import { isHttps, isSameOrigin } from "./address.ts";
import { readBytes } from "./body.ts";
import { cookiesOf } from "./cookies.ts";
import { type Ctx, isUpgrade, type State } from "./define.ts";
import { isFromShell } from "./mini_app.ts";
import { Refused } from "./problems.ts";

const COOKIE_SECONDS = 400 * 24 * 60 * 60;

const limitsOn = memoByObject((clock: Clock) => ({
  player: new RateLimit(clock, { burst: 120, perMinute: 60 }),
  address: new RateLimit(clock, { burst: 1200, perMinute: 600 }),
}));

/** Refuses another site's page, and a device that asks too often. */
export function admitDevice(ctx: Ctx): void {
  const { services, playerId, address } = ctx.state;
  if (!isSameOrigin(ctx, services.settings)) throw new Refused(refuse("bad_origin"));
  const limits = limitsOn(services.clock);
  if (!limits.address.take(address) || !limits.player.take(playerId)) {
    throw new Refused(refuse("too_fast"));
  }
}

export async function readSyncRequest(ctx: Ctx): Promise<SyncRequest> {
  admitDevice(ctx);
  const text = new TextDecoder().decode(await readBytes(ctx.req, MOST_SYNC_BYTES));
  const parsed = syncRequestSchema.safeParse(parseJson(text));
  if (!parsed.success) throw new Refused(refuse("bad_request"));
  return parsed.data;
}

/** Keeps the cookie that tells a page's script whose data on the device is in use. */
export const ownerCookie: Middleware<State> = async (ctx) => {
  const getsCookies = !isUpgrade(ctx.req) && !ctx.url.pathname.startsWith("/api/");
  if (!getsCookies || isFromShell(ctx)) return ctx.next();
  const response = await ctx.next();
  const { services, playerId, newCookies, isMiniApp } = ctx.state;
  // The page after a sign-in or a sign-out names the new player. A Mini App asks the server.
  const isUnknown = isMiniApp || Object.keys(newCookies).length > 0;
  const tag = isUnknown ? "" : ownerTag(playerId);
  const kept = cookiesOf(ctx.req)[OWNER_COOKIE] ?? "";
  if (tag === kept) return response;
  response.headers.append(
    "set-cookie",
    serialize(OWNER_COOKIE, tag, {
      sameSite: "Lax",
      path: "/",
      maxAge: tag ? COOKIE_SECONDS : 0,
      secure: isHttps(ctx, services.settings),
    }),
  );
  return response;
};

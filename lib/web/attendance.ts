// What a page view leaves behind: an anonymous count and, in household mode, a sighting.
import type { Middleware } from "fresh";
import { serialize } from "hono/utils/cookie";
import { isbot } from "isbot";
import { COPY_HEADER } from "@/lib/app_cache/protocol.ts";
import { DAY, MINUTE, SECOND } from "@/lib/platform/clock.ts";
import { dayOf } from "@/lib/platform/days.ts";
import { type Rate, RateLimit } from "@/lib/platform/rate_limit.ts";
import { deviceLabel } from "@/lib/players/device_label.ts";
import type { Services } from "@/lib/services.ts";
import { gameAt } from "@/lib/site/games.ts";
import { keys } from "@/lib/site/store.ts";
import { visitOn } from "@/lib/site/visits.ts";
import { isHttps } from "./address.ts";
import { cookiesOf } from "./cookies.ts";
import { type Ctx, isUpgrade, type State } from "./define.ts";
import { isFromShell } from "./mini_app.ts";

const COUNTED_COOKIE = "lamma_counted";
/** Longer than any month, which is the longest that it must remember. */
const COOKIE_SECONDS = 32 * DAY / SECOND;
/** By address. A browser past this is counted on its next page, when it brings a cookie. */
export const COOKIELESS_VISITS: Rate = { burst: 2, perMinute: 2 * MINUTE / DAY };
/** By address: enough for a hall on one Wi-Fi, and a bound on made-up cookies. */
const VISITS: Rate = { burst: 2000, perMinute: 2 };

/** Whether household mode covers this request. It never covers a child. */
export function isHouseholdPage({ state, url }: Pick<Ctx, "state" | "url">): boolean {
  const { services: { site }, childDevice } = state;
  return site.options.household && !childDevice && gameAt(url.pathname) !== "kids";
}

function isPerson(userAgent: string | null): boolean {
  // A headless browser keeps cookies like the rest, so it too counts only once.
  return !!userAgent && !isbot(userAgent.replace("HeadlessChrome", "Chrome"));
}

function isPageView({ req }: Ctx, { status, headers }: Response): boolean {
  return req.method === "GET" && status === 200 && !req.headers.has(COPY_HEADER) &&
    !!headers.get("content-type")?.startsWith("text/html");
}

function noteCaller(ctx: Ctx, game = ""): void {
  const { services: { site, clock }, playerId, preferences, playing } = ctx.state;
  const now = clock.now();
  site.recorder.saw(playerId, {
    firstAt: now,
    lastAt: now,
    devices: [deviceLabel(ctx.req.headers.get("user-agent"))],
    games: [game],
    names: [playing?.name ?? "", preferences.name],
  });
}

/** What a guest's browser did before it became a child's device goes too. */
async function forgetCaller({ state: { services, playerId, device } }: Ctx): Promise<void> {
  if (device) return;
  await services.site.recorder.forget(playerId);
  await services.kv.delete(keys.caller(playerId));
}

/** Keeps the owner's options fresh, and notes each page view in memory. */
export function attendance({ site, clock, settings }: Services): Middleware<State> {
  const cookieless = new RateLimit(clock, COOKIELESS_VISITS);
  const withCookies = new RateLimit(clock, VISITS);
  return async (ctx) => {
    if (isUpgrade(ctx.req)) return ctx.next();
    await site.refresh();
    const response = await ctx.next();
    if (site.options.household && ctx.state.newCookies.child) await forgetCaller(ctx);
    if (!isPageView(ctx, response)) return response;
    const { headers } = ctx.req;
    const game = ctx.state.playing?.game ?? gameAt(ctx.url.pathname);
    const cookies = cookiesOf(ctx.req);
    const keepsCookies = Object.keys(cookies).some((name) => name.startsWith("lamma_"));
    const isShell = isFromShell(ctx);
    const isNoted = isHouseholdPage(ctx) && (keepsCookies || isShell);
    const today = dayOf(clock.now(), settings);
    const visit = isShell ? null : visitOn(today, cookies[COUNTED_COOKIE] ?? "", game);
    if (!(visit || isNoted) || !isPerson(headers.get("user-agent"))) return response;

    if (isNoted) noteCaller(ctx, game);
    if (visit && (keepsCookies ? withCookies : cookieless).take(ctx.state.address)) {
      for (const count of visit.counts) site.recorder.count(count);
      const cookie = serialize(COUNTED_COOKIE, visit.cookie, {
        httpOnly: true,
        sameSite: "Lax",
        path: "/",
        maxAge: COOKIE_SECONDS,
        secure: isHttps(ctx, settings),
      });
      response.headers.append("set-cookie", cookie);
    }
    return response;
  };
}

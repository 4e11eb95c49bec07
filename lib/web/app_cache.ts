// The server's side of the service worker.
import type { Middleware } from "fresh";
import { asset } from "fresh/runtime";
import { serialize } from "hono/utils/cookie";
import { linkedFrom } from "@/lib/app_cache/links.ts";
import {
  CHILD_EDITION,
  CHILD_MARK_COOKIE,
  COPY_HEADER,
  EDITION_HEADER,
  type PageCopy,
} from "@/lib/app_cache/protocol.ts";
import { SOUND_COOKIES } from "@/lib/app_cache/sound_cookies.ts";
import { hash52 } from "@/lib/text/hash.ts";
import { isHttps } from "./address.ts";
import { cookiesOf } from "./cookies.ts";
import { type Ctx, isUpgrade, remember, type State } from "./define.ts";
import { isFromShell } from "./mini_app.ts";

const COOKIE_SECONDS = 400 * 24 * 60 * 60;

/** Whether this browser may install the app and keep its pages. */
export function mayKeep(ctx: Pick<Ctx, "req" | "state">): boolean {
  return !ctx.state.childDevice && !ctx.state.isMiniApp && !isFromShell(ctx);
}

function editionOf({ state: { reader, preferences, services: { site } } }: Ctx): string {
  const { theme, sound, playful, music, track, mode, seconds, passSeconds } = preferences;
  const choices = [theme, sound, playful, music, track, mode, seconds, passSeconds];
  const parts = [asset("/sw.js"), reader.lang, reader.latinDigits, site.options.household];
  return hash52([...parts, ...choices, ...site.options.hidden].join()).toString(36);
}

function markChild(ctx: Ctx, { headers }: Response, isChild: boolean): void {
  const isMarked = cookiesOf(ctx.req)[CHILD_MARK_COOKIE] === "1";
  if (isChild === isMarked) return;
  const cookie = serialize(CHILD_MARK_COOKIE, isChild ? "1" : "", {
    sameSite: "Lax",
    path: "/",
    maxAge: isChild ? COOKIE_SECONDS : 0,
    secure: isHttps(ctx, ctx.state.services.settings),
  });
  headers.append("set-cookie", cookie);
}

/** Moves the sound buttons' cookies into the device's preferences, and gives the names to clear. */
function takeSoundChoices(ctx: Ctx): string[] {
  const left = Object.entries(SOUND_COOKIES).filter(([, cookie]) => cookiesOf(ctx.req)[cookie]);
  for (const [choice, cookie] of left) {
    remember(ctx, { [choice]: cookiesOf(ctx.req)[cookie] === "true" });
  }
  return left.map(([, cookie]) => cookie);
}

/** Marks each page with its edition, and gives the worker a copy of those that may be kept. */
export function appCache(pages: ReadonlyMap<string, string[]>): Middleware<State> {
  return async (ctx) => {
    const { req, url, state } = ctx;
    if (isUpgrade(req) || url.pathname.startsWith("/api/") || isFromShell(ctx)) return ctx.next();
    // Only with a page that the browser opens, since the worker then brings its copies up to date.
    const taken = req.headers.get("accept")?.includes("text/html") ? takeSoundChoices(ctx) : [];
    const response = await ctx.next();
    for (const cookie of taken) {
      response.headers.append("set-cookie", serialize(cookie, "", { path: "/", maxAge: 0 }));
    }
    const { child } = state.newCookies;
    const isChild = child === undefined ? state.childDevice !== null : child !== "";
    markChild(ctx, response, isChild);
    if (!response.headers.get("content-type")?.startsWith("text/html")) return response;
    const edition = isChild ? CHILD_EDITION : editionOf(ctx);
    response.headers.set(EDITION_HEADER, edition);

    // With a query it is another page, such as a level that only the staff may open.
    const isWanted = req.method === "GET" && req.headers.has(COPY_HEADER) && url.search === "";
    const later = isWanted && response.status === 200 && mayKeep(ctx) && pages.get(url.pathname);
    if (!later) return response;
    const html = await response.text();
    const copy: PageCopy = {
      edition,
      html,
      headers: [...response.headers].filter(([name]) => name !== "set-cookie"),
      // Only the markup knows the hashed names of its scripts, and the font of its language.
      urls: [...new Set([...linkedFrom(html), ...later.map(asset)])],
    };
    return Response.json(copy, { headers: { [COPY_HEADER]: "1", "cache-control": "no-store" } });
  };
}

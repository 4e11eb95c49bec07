import type { Middleware } from "fresh";
import { parseAccept } from "hono/utils/accept";
import { serialize } from "hono/utils/cookie";
import { isLang, type Lang } from "@/lib/i18n/lang.ts";
import { isDeviceToken } from "@/lib/players/devices.ts";
import {
  DEFAULT_PREFERENCES,
  readPreferences,
  writePreferences,
} from "@/lib/players/preferences.ts";
import type { Services } from "@/lib/services.ts";
import { clientAddress, isHttps } from "./address.ts";
import { cookiesOf } from "./cookies.ts";
import { isUpgrade, type State } from "./define.ts";
import { bearerOf, childWith, whoHas } from "./identity.ts";
import { answerShell, isFromShell } from "./mini_app.ts";

const GUEST_COOKIE = "lamma_guest";
const DEVICE_COOKIE = "lamma_device";
const CHILD_COOKIE = "lamma_child";
const PREFERENCES_COOKIE = "lamma_prefs";
/** The longest that browsers allow. Each new choice renews the guest's cookie too. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

/** Arabic for any browser that lists it, since many Arabic readers keep their phones in English. */
export function listedLang(request: Request): Lang | undefined {
  const tags = parseAccept(request.headers.get("accept-language") ?? "");
  const langs = tags.map(({ type }) => type.toLowerCase().split("-")[0]).filter(isLang);
  return langs.includes("ar") ? "ar" : langs.includes("fa") ? "fa" : langs[0];
}

/** Works out who is asking and what they prefer, and keeps both in cookies. */
export function visitor(services: Services): Middleware<State> {
  return async (ctx) => {
    const cookies = cookiesOf(ctx.req);
    const bearer = bearerOf(ctx.req) ?? "";
    const deviceToken = isDeviceToken(bearer) ? bearer : cookies[DEVICE_COOKIE];
    const { playerId, device, newSecret, childDevice = null, child = null } =
      await childWith(services, cookies[CHILD_COOKIE]) ??
        await whoHas(services, deviceToken, cookies[GUEST_COOKIE]);
    const saved = {
      ...DEFAULT_PREFERENCES,
      ...readPreferences(new URLSearchParams(cookies[PREFERENCES_COOKIE])),
    };
    const asked = ctx.url.searchParams.get("lang");
    const preferences = isLang(asked) ? { ...saved, lang: asked } : saved;
    const state: State = {
      services,
      playerId,
      device,
      childDevice,
      child,
      newCookies: {},
      address: clientAddress(ctx, services.settings),
      preferences,
      reader: {
        lang: preferences.lang ?? listedLang(ctx.req) ?? "ar",
        latinDigits: preferences.latinDigits,
      },
    };
    Object.assign(ctx.state, state);
    if (isUpgrade(ctx.req) || ctx.url.pathname.startsWith("/api/")) return ctx.next();
    if (isFromShell(ctx)) return answerShell(ctx);

    const response = await ctx.next();
    const chosen = ctx.state.preferences;
    const changed = chosen !== saved && writePreferences(chosen) !== writePreferences(saved);
    // A Secure cookie would be dropped on a home Wi-Fi, where there is no HTTPS.
    const secure = isHttps(ctx, services.settings);
    const set = (name: string, value: string): void =>
      response.headers.append(
        "set-cookie",
        serialize(name, value, {
          httpOnly: true,
          sameSite: "Lax",
          path: "/",
          maxAge: value === "" ? 0 : COOKIE_SECONDS,
          secure,
        }),
      );
    const { newCookies } = ctx.state;
    const guest = newCookies.guest ?? newSecret ?? (changed ? cookies[GUEST_COOKIE] : undefined);
    const kept = cookies[DEVICE_COOKIE];
    // A signed-out device's cookie goes, so that later visits need not look it up.
    const token = newCookies.device ?? (kept && (device || childDevice ? kept : ""));
    if (guest) set(GUEST_COOKIE, guest);
    const isRenewed = ctx.url.pathname === "/";
    if (token !== undefined && (token !== kept || isRenewed)) set(DEVICE_COOKIE, token);
    const linked = cookies[CHILD_COOKIE];
    const childToken = newCookies.child ?? (linked && (childDevice ? linked : ""));
    if (childToken !== undefined && (childToken !== linked || ctx.url.pathname === "/kids")) {
      set(CHILD_COOKIE, childToken);
    }
    if (changed) set(PREFERENCES_COOKIE, writePreferences(chosen));
    return response;
  };
}

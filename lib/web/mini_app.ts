// The server's side of the Mini App's shell, which has a token in memory and no cookies.
import type { Middleware } from "fresh";
import { writePreferences } from "@/lib/players/preferences.ts";
import {
  LOCATION_HEADER,
  SHELL_HEADER,
  SIGNED_OUT,
  TOKEN_HEADER,
} from "@/lib/telegram/protocol.ts";
import { keys, preferencesOf } from "@/lib/telegram/store.ts";
import { isLang } from "@/lib/i18n/lang.ts";
import type { Ctx, State } from "./define.ts";

export function isFromShell({ req, state }: Pick<Ctx, "req" | "state">): boolean {
  return state.services.telegram !== null && req.headers.has(SHELL_HEADER);
}

/** Does for the shell what cookies and redirects do for a browser. */
export async function answerShell(ctx: Ctx): Promise<Response> {
  const { state } = ctx;
  const { services: { kv }, device } = state;
  if (!device) return new Response(null, { status: 401, headers: { [TOKEN_HEADER]: SIGNED_OUT } });
  const saved = await preferencesOf(kv, device.player);
  const asked = ctx.url.searchParams.get("lang");
  const lang = isLang(asked) ? asked : saved.lang ?? state.reader.lang;
  state.preferences = { ...saved, lang };
  state.reader = { lang, latinDigits: saved.latinDigits };

  const response = await ctx.next();
  const { headers } = response;
  const token = state.newCookies.device;
  const written = writePreferences(state.preferences);
  if (token !== undefined) headers.set(TOKEN_HEADER, token || SIGNED_OUT);
  else if (written !== writePreferences(saved)) {
    await kv.set(keys.preferences(device.player), written);
  }
  const location = headers.get("location");
  if (location === null || ctx.req.headers.get(SHELL_HEADER) !== "page") return response;
  // Script cannot read a redirect, and following one would hide its headers and its fragment.
  headers.set(LOCATION_HEADER, location);
  headers.delete("location");
  return new Response(null, { status: 204, headers });
}

/** Has the outbox looked at after whatever may have added to it. Even a read can settle a forfeit. */
export const promptNotices: Middleware<State> = async (ctx) => {
  const { telegram } = ctx.state.services;
  if (!telegram || !ctx.url.pathname.startsWith("/duels")) return ctx.next();
  try {
    return await ctx.next();
  } finally {
    telegram.bot?.courier.wake();
  }
};

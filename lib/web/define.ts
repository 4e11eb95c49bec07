import { type Context, createDefine, type page } from "fresh";
import type { Playing } from "@/lib/family/child.ts";
import type { ChildDevice } from "@/lib/family/devices.ts";
import type { Reader } from "@/lib/i18n/translate.ts";
import type { Device } from "@/lib/players/devices.ts";
import type { Preferences } from "@/lib/players/preferences.ts";
import type { Services } from "@/lib/services.ts";
import type { Role } from "@/lib/staff/roles.ts";

/** What is known about a request, and what a page tells the app wrapper. */
export interface State {
  services: Services;
  playerId: string;
  /** `null` for a guest. */
  device: Device | null;
  /** On a child's device, `device` is `null` and only what `child_guard.ts` allows is served. */
  childDevice: ChildDevice | null;
  /** Who is playing on it; `playerId` is then theirs. `null` before a pick, and from 13. */
  child: Playing | null;
  /** Assign a secret to have the browser keep it, or "" to have it forgotten. */
  newCookies: { guest?: string; device?: string; child?: string };
  /** Known only under `/admin`. */
  role?: Role;
  address: string;
  /** Assign a changed copy to have it saved. */
  preferences: Preferences;
  reader: Reader;
  /** For a page whose address does not say: its game, and the name that the visitor plays under. */
  playing?: { game: string; name?: string };
  title?: string;
  /** The files of `styles/sheets/` that the page needs, by name. */
  sheets?: string[];
  /** A game screen: it fills a TV, and never scrolls there. */
  stage?: boolean;
  /** Opens this page, and no other, to Telegram's frame and script. */
  isMiniApp?: boolean;
  /** With script off, the page loads this address again after so many seconds. */
  refresh?: { seconds: number; path: string };
}

export type Ctx = Context<State>;

/** What `page()` gives. */
export type Shown<Data> = ReturnType<typeof page<Data>>;

export const define = createDefine<State>();

/** After a post, so that a reload does not send it again. */
export function seeOther(ctx: Ctx, path: string): Response {
  return ctx.redirect(path, 303);
}

/** Tells the app wrapper the page's title and style sheets. */
export function dress(ctx: Ctx, title: string | undefined, ...sheets: string[]): void {
  Object.assign(ctx.state, { title, sheets });
}

export function remember(ctx: Ctx, change: Partial<Preferences>): void {
  const { preferences } = ctx.state;
  const names = Object.keys(change) as (keyof Preferences)[];
  if (names.every((name) => change[name] === preferences[name])) return;
  ctx.state.preferences = { ...preferences, ...change };
}

/** After an upgrade, neither the request's headers nor the response may be touched. */
export function isUpgrade(request: Request): boolean {
  return request.headers.get("upgrade")?.toLowerCase() === "websocket";
}

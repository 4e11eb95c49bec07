import type { Middleware } from "fresh";
import { refuse } from "@/lib/i18n/refusal.ts";
import { gameAt } from "@/lib/site/games.ts";
import type { Ctx, State } from "./define.ts";
import { Refused } from "./problems.ts";

const STAYS_OPEN = [
  /^\/board\/(history|results)\b/,
  // A parent must still be able to unlock and unlink a child's device.
  /^\/kids\/(gate|pick|later|graduate|link)\b/,
  // These may hold a game in progress, and themselves refuse a new one.
  /^\/(duels|survival|daily|adventure\/(stage|practice)|kids\/(play|contest))\b/,
];

export function requireOpen({ state }: Ctx, game: string): void {
  if (state.services.site.isHidden(game)) throw new Refused(refuse("game_closed"));
}

/** Closes a hidden game's pages. A mind game in progress is saved by `/api/sync`, which stays open. */
export const closedGames: Middleware<State> = (ctx) => {
  const { pathname } = ctx.url;
  const game = gameAt(pathname);
  if (game && !STAYS_OPEN.some((open) => open.test(pathname))) requireOpen(ctx, game);
  return ctx.next();
};

import type { Middleware } from "fresh";
import { refuse } from "@/lib/i18n/refusal.ts";
import { gameAt } from "@/lib/site/games.ts";
import type { Ctx, State } from "./define.ts";
import { Refused } from "./problems.ts";

/** Past results, and pages that may hold a game in progress, which decide for themselves. */
const STAYS_OPEN =
  /^\/(board\/(history|results)|duels|survival|daily|adventure\/(stage|practice))\b/;

export function requireOpen({ state }: Ctx, game: string): void {
  if (state.services.site.isHidden(game)) throw new Refused(refuse("game_closed"));
}

/** Closes a hidden game's pages. Posts pass, so a last move is saved; each refuses a new game. */
export const closedGames: Middleware<State> = (ctx) => {
  const { req, url: { pathname } } = ctx;
  const game = gameAt(pathname);
  const isPage = req.method === "GET" && req.headers.get("accept") !== "application/json";
  if (game && isPage && !STAYS_OPEN.test(pathname)) requireOpen(ctx, game);
  return ctx.next();
};

// What is counted and can be hidden: the games of `games.ts`, by their ids there, and these.
const MIND_GAMES = ["lamha", "dots", "squares", "words", "search", "paper"];
/** Those that have an address of their own. */
const GAME_PAGES = ["board", "quiz", "adventure", "survival", "daily", "duels", "kids", "mind"];

export function isGameId(text: string): boolean {
  return /^[a-z_]{1,20}$/.test(text);
}

/** A game, after the hall that it stands in, if it has one. */
export function withHall(id: string): string[] {
  if (id === "contest") return ["kids", id];
  return MIND_GAMES.includes(id) ? ["mind", id] : [id];
}

/** The game whose page this is, if there is such a page. A room's address does not say. */
export function gameAt(path: string): string | undefined {
  const [, first = "", second = ""] = path.split("/");
  if (first === "play") return isGameId(second) ? second : undefined;
  if (first === "mind" && MIND_GAMES.includes(second)) return second;
  return GAME_PAGES.includes(first) ? first : undefined;
}

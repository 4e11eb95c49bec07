const MIND_GAMES = ["lamha", "dots", "squares", "words", "search", "paper"] as const;

/** All that can be counted and hidden. A room's game has the id that it has in `games.ts`. */
export const SITE_GAMES = [
  "board",
  "quiz",
  "outsider",
  "bluff",
  "likely",
  "draw",
  "adventure",
  "survival",
  "daily",
  "duels",
  "kids",
  "mind",
  ...MIND_GAMES,
] as const;
export type SiteGame = typeof SITE_GAMES[number];

export function siteGame(id: string | undefined): SiteGame | undefined {
  return SITE_GAMES.find((game) => game === id);
}

/** A game, after the hall that it stands in, if it has one. */
export function withHall(id: string): string[] {
  if (id === "contest") return ["kids", id];
  return MIND_GAMES.some((game) => game === id) ? ["mind", id] : [id];
}

/** The game whose page this is. A room's address does not say. */
export function gameAt(path: string): SiteGame | undefined {
  const [, first, second] = path.split("/");
  if (first === "play") return siteGame(second);
  return first === "mind" ? MIND_GAMES.find((game) => game === second) ?? "mind" : siteGame(first);
}

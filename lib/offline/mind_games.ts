import { MIND_GAMES } from "@/lib/mind/games.ts";

/** All but the paper, which comes from the server each day. */
export const OFFLINE_MIND_GAMES = MIND_GAMES.filter(({ id }) => id !== "paper");

import type { Game } from "@/lib/games/game.ts";
import { actionSchema, type BoardAction } from "./action.ts";
import { standings } from "./result.ts";
import { boardRules } from "./rules.ts";
import { type BoardSettings, settingsSchema } from "./settings.ts";
import type { BoardState } from "./state.ts";
import type { BoardView } from "./view.ts";

/** Phones that can join the teams. Any more watch. */
const MOST_PHONES = 60;

export const board: Game<BoardState, BoardAction, BoardView, BoardSettings> = {
  ...boardRules,
  settings: settingsSchema,
  action: actionSchema,
  takesLateArrivals: true,
  needsItsHost: true,
  singleUse: ["link"],
  seats: () => ({ min: 0, max: MOST_PHONES }),
  standings,
};

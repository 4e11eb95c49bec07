import type { Game, Standing } from "@/lib/games/game.ts";
import { scoreRows } from "@/lib/games/ranking.ts";
import type { Random } from "@/lib/platform/random.ts";
import { fold } from "@/lib/text/fold.ts";
import { suspectsOf } from "./clues.ts";
import { followRoster, timeUp } from "./events.ts";
import {
  actionSchema,
  CHOICES,
  type OutsiderAction,
  type OutsiderSettings,
  settingsSchema,
} from "./input.ts";
import { move } from "./moves.ts";
import { PLAYERS } from "./numbers.ts";
import { nextRound } from "./round.ts";
import { awaited, castOf, isOnOnePhone, type OutsiderState, pairOf, remaining } from "./state.ts";
import { type OutsiderView, views } from "./view.ts";

/** On one phone, a typed name keeps its place only if someone in the room goes by it. */
function standings(state: OutsiderState): Standing[] | null {
  if (state.phase !== "finished") return null;
  if (state.isCutShort) return [];
  const seatOf = (typed: string): number =>
    state.players.findIndex(({ name, bot, gone }) => !bot && !gone && fold(name) === fold(typed));
  return scoreRows(castOf(state), state.scores)
    .map(({ player, name, score, rank }) => ({
      player: isOnOnePhone(state) ? seatOf(name) : player,
      score,
      rank,
    }))
    .filter(({ player }) => player >= 0);
}

/** A bot goes by its own card and the clues that it has heard. Its last guess is blind. */
function botMove(state: OutsiderState, bot: number, random: Random): OutsiderAction | null {
  const { phase, round, roundNumber, players } = state;
  if (!round || isOnOnePhone(state)) return null;
  if (phase === "questions") {
    // A turn with a person in it is theirs to end.
    const pair = pairOf(state, round);
    const isBetweenBots = pair[0] === bot && pair.every((person) => players[person]?.bot);
    return isBetweenBots ? { type: "asked", round: roundNumber, turn: round.turn } : null;
  }
  if (!awaited(state, round).includes(bot)) return null;
  if (phase === "card") return { type: "ready", round: roundNumber };
  if (phase === "guess") {
    return { type: "guess", round: roundNumber, option: random.int(round.options.length) };
  }
  const others = remaining(state, round.circle).filter((person) => person !== bot);
  const suspect = random.pick(suspectsOf(round, bot, others, random));
  return { type: "vote", round: roundNumber, suspect };
}

export const outsider: Game<OutsiderState, OutsiderAction, OutsiderView, OutsiderSettings> = {
  settings: settingsSchema,
  action: actionSchema,
  choices: CHOICES,
  // They are dealt in from the next round.
  takesLateArrivals: true,
  hasTypedNames: isOnOnePhone,
  seats: ({ phones }) => phones === "one" ? { ...PLAYERS, min: 0 } : PLAYERS,

  setup({ players, settings, deck }, env) {
    const state: OutsiderState = {
      phase: "names",
      players,
      deck,
      settings,
      typed: [],
      scores: [],
      rounds: Math.max(PLAYERS.min, players.length),
      roundNumber: 0,
      round: null,
      played: [],
      endsAt: null,
      isCutShort: false,
    };
    return isOnOnePhone(state) ? state : nextRound(state, env);
  },

  reduce(state, event, env) {
    if (event.kind === "action") return move(state, event.by, event.action, env);
    if (event.kind === "timeout") return timeUp(state, env);
    return event.kind === "roster" ? followRoster(state, env) : state;
  },

  views,
  deadline: (state) => state.endsAt,
  standings,
  botMove,
};

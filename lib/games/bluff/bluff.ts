import { z } from "zod";
import type { Actor, Env, Game } from "@/lib/games/game.ts";
import { allHaveActed } from "@/lib/games/players.ts";
import { scoreRows } from "@/lib/games/ranking.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { put } from "@/lib/platform/list.ts";
import type { Random } from "@/lib/platform/random.ts";
import { PHASE_MS, ROUNDS, SEATS } from "./numbers.ts";
import { acceptLie, gatherOptions, spareDecoys } from "./options.ts";
import { believedLies, gains } from "./outcome.ts";
import { type BluffState, enter, factOf, hasActed } from "./state.ts";
import { type BluffView, bluffViews } from "./view.ts";

const settingsSchema = z.object({
  rounds: z.int().min(ROUNDS.min).max(ROUNDS.max).default(ROUNDS.usual),
});

/** A move names its round, so a slow one cannot land on the next question. */
const actionSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("lie"), round: z.int(), text: z.string() }),
  z.object({ type: z.literal("pick"), round: z.int(), option: z.int() }),
]);

export type BluffSettings = z.infer<typeof settingsSchema>;
export type BluffAction = z.infer<typeof actionSchema>;

function newRound(round: number, now: number): Omit<BluffState, "players" | "deck" | "scores"> {
  const endsAt = now + PHASE_MS.write;
  return { phase: "write", round, endsAt, lies: [], options: [], picks: [], exposed: 0 };
}

/** Shows the next believed lie. Points wait for the truth, or they would give it away. */
function showNext(state: BluffState, exposed: number, now: number): BluffState {
  if (exposed < believedLies(state).length) return enter({ ...state, exposed }, "reveal", now);
  const scores = gains(state).map((gain, player) => (state.scores[player] ?? 0) + gain);
  return enter({ ...state, scores }, "truth", now);
}

function advance(state: BluffState, { now, random }: Env): BluffState {
  switch (state.phase) {
    case "write":
      return enter({ ...state, options: gatherOptions(state, random) }, "pick", now);
    case "pick":
      return showNext(state, 0, now);
    case "reveal":
      return showNext(state, state.exposed + 1, now);
    case "truth":
      return state.round < state.deck.cards.length
        ? { ...state, ...newRound(state.round + 1, now) }
        : { ...state, phase: "finished", endsAt: null };
    case "finished":
      return state;
  }
}

function advanceIfAllIn(state: BluffState, env: Env): BluffState {
  const isWaiting = state.phase === "write" || state.phase === "pick";
  const allIn = isWaiting && allHaveActed(state.players, (player) => hasActed(state, player));
  return allIn ? advance(state, env) : state;
}

function move(state: BluffState, { player }: Actor, action: BluffAction): BluffState | Refusal {
  if (player === null) return refuse("not_playing");
  const isEarly = action.round > state.round ||
    (action.round === state.round && action.type === "pick" && state.phase === "write");
  if (isEarly) return refuse("wrong_phase");
  const phase = action.type === "lie" ? "write" : "pick";
  if (action.round !== state.round || state.phase !== phase) return refuse("too_late");
  if (hasActed(state, player)) return refuse("already_done");

  if (action.type === "lie") {
    const lie = acceptLie(action.text, factOf(state), state.deck.lang);
    return lie instanceof Refusal ? lie : { ...state, lies: put(state.lies, player, lie, null) };
  }
  const option = state.options[action.option];
  if (!option) return refuse("bad_choice");
  if (option.authors.includes(player)) return refuse("own_choice");
  return { ...state, picks: put(state.picks, player, action.option, null) };
}

/** A bot lies with the fact's decoys, and picks blindly. */
function botMove(state: BluffState, player: number, random: Random): BluffAction | null {
  const { phase, round, options } = state;
  if (hasActed(state, player)) return null;
  if (phase === "write") {
    const spare = spareDecoys(state);
    const text = random.pick(spare.length > 0 ? spare : factOf(state).decoys);
    return { type: "lie", round, text };
  }
  if (phase !== "pick") return null;
  const open = options.flatMap(({ authors }, option) => authors.includes(player) ? [] : [option]);
  return { type: "pick", round, option: random.pick(open) };
}

export const bluff: Game<BluffState, BluffAction, BluffView, BluffSettings> = {
  settings: settingsSchema,
  action: actionSchema,
  choices: { rounds: ROUNDS.offered },
  takesLateArrivals: true,
  seats: () => SEATS,
  setup: ({ players, deck }, { now }) => ({ players, deck, scores: [], ...newRound(1, now) }),
  reduce(state, event, env): BluffState | Refusal {
    if (event.kind === "timeout") return advance(state, env);
    const next = event.kind === "action" ? move(state, event.by, event.action) : state;
    return next instanceof Refusal ? next : advanceIfAllIn(next, env);
  },
  views: bluffViews,
  deadline: ({ endsAt }) => endsAt,
  standings: ({ phase, players, scores }) =>
    phase === "finished" ? scoreRows(players, scores) : null,
  botMove,
};

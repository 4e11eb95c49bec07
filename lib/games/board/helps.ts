import { type Prompt, wordingFor } from "@/lib/bank/prompt.ts";
import type { Env } from "@/lib/games/game.ts";
import type { Lang } from "@/lib/i18n/lang.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { at, patch } from "@/lib/platform/list.ts";
import type { HelpAction } from "./action.ts";
import { paused, startCountdown } from "./countdown.ts";
import { ASIDE_SECONDS, CUT_AMOUNTS, type Help, HELPS } from "./numbers.ts";
import { handTo, pause, withOpen } from "./question.ts";
import { type BoardState, cardOf, type Decoy, type OpenQuestion, withNews } from "./state.ts";
import { addPoints, freeze, teamsAfter } from "./teams.ts";

/** The wording whose wrong options decide whether there can be a decoy. */
const DECOY_LANG = "ar";

function decoyCount(state: BoardState, open: OpenQuestion): number {
  return wordingFor(cardOf(state, open).prompt, DECOY_LANG).wrong.length;
}

/** The answer and its decoy, in the reader's language if that has any wrong options. */
export function twoAnswers(prompt: Prompt, { index, first }: Decoy, lang: Lang): string[] {
  const own = wordingFor(prompt, lang);
  const { answer, wrong } = own.wrong.length > 0 ? own : wordingFor(prompt, DECOY_LANG);
  const decoy = at(wrong, index % wrong.length);
  return first ? [decoy, answer] : [answer, decoy];
}

/** The teams that an aimed help can hit. */
export function targetsOf(
  state: BoardState,
  open: OpenQuestion,
  team: number,
  help: Help,
): number[] {
  const others = teamsAfter(state.teams, team);
  return help === "block" ? others.filter((other) => open.contenders.includes(other)) : others;
}

function isPointless(state: BoardState, open: OpenQuestion, team: number, help: Help): boolean {
  if (help === "two_answers") return open.decoy !== null || decoyCount(state, open) === 0;
  if (HELPS[help].aimed) return targetsOf(state, open, team, help).length === 0;
  return open.aside !== null;
}

/** Why a team cannot play a help now, or `null` if it can. */
export function whyNotHelp(
  state: BoardState,
  open: OpenQuestion,
  team: number,
  help: Help,
): Refusal | null {
  if (state.phase !== "question" || open.source === "tiebreak") return refuse("help_locked");
  if (!state.teams[team]?.helps[help]) return refuse("help_spent");
  if (help === "steal_turn") {
    if (team === open.answering) return refuse("help_locked");
    return open.contenders.includes(team) ? null : refuse("team_cannot_score");
  }
  if (team !== open.answering) return refuse("not_your_turn");
  return isPointless(state, open, team, help) ? refuse("help_locked") : null;
}

function aimedEffect(
  state: BoardState,
  open: OpenQuestion,
  { team, help, target: chosen }: HelpAction,
  { random }: Env,
): BoardState | Refusal {
  const targets = targetsOf(state, open, team, help);
  const target = chosen ?? (targets.length === 1 ? targets[0] : undefined);
  if (target === undefined || !targets.includes(target)) return refuse("bad_target");
  const { teams } = state;
  if (help === "freeze") return { ...state, teams: freeze(teams, target) };
  if (help === "cut") {
    return { ...state, teams: addPoints(teams, target, -random.pick(CUT_AMOUNTS)) };
  }
  if (help === "block") {
    return withOpen(state, open, {
      contenders: open.contenders.filter((other) => other !== target),
    });
  }
  const taken = Math.min(open.value, at(teams, target).score);
  return { ...state, teams: addPoints(addPoints(teams, target, -taken), team, taken) };
}

function effect(
  state: BoardState,
  open: OpenQuestion,
  action: HelpAction,
  env: Env,
): BoardState | Refusal {
  const { now, random } = env;
  switch (action.help) {
    case "two_answers":
      return withOpen(state, open, {
        decoy: { index: random.int(decoyCount(state, open)), first: random.pick([true, false]) },
      });
    case "call":
    case "search":
      return withOpen(state, open, {
        aside: { help: action.help, held: paused(open.clock, now) },
        clock: startCountdown(ASIDE_SECONDS, now),
      });
    case "steal_turn":
      return handTo(state, open, action.team, "seconds", now);
    default:
      return aimedEffect(state, open, action, env);
  }
}

/** A help may set a new clock, but only the host ends a pause. */
function keepingPause(before: OpenQuestion, after: BoardState, now: number): BoardState {
  return before.clock?.since === null && after.open ? pause(after, after.open, now) : after;
}

export function useHelp(
  state: BoardState,
  open: OpenQuestion,
  action: HelpAction,
  env: Env,
): BoardState | Refusal {
  const { team, help } = action;
  const after = whyNotHelp(state, open, team, help) ?? effect(state, open, action, env);
  if (after instanceof Refusal) return after;
  const { helps } = at(after.teams, team);
  const teams = patch(after.teams, team, { helps: { ...helps, [help]: (helps[help] ?? 1) - 1 } });
  return withNews(state, { ...keepingPause(open, after, env.now), teams }, help, team);
}

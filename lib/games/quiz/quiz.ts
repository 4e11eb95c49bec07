import type { Game } from "@/lib/games/game.ts";
import { refuse } from "@/lib/i18n/refusal.ts";
import { answerOf } from "./answers.ts";
import { actionSchema, type QuizAction, type QuizSettings, settingsSchema } from "./input.ts";
import { LENGTHS, OPTION_COUNT, SEATS } from "./numbers.ts";
import { answer, ask, finish, moveOn, recount, reveal } from "./round.ts";
import { canFinish, openCard, type QuizState } from "./state.ts";
import { type QuizView, quizViews, ranking } from "./view.ts";

/** A bot knows one answer in this many, and guesses the rest. */
const BOT_KNOWS_ONE_IN = 3;

export const quiz: Game<QuizState, QuizAction, QuizView, QuizSettings> = {
  settings: settingsSchema,
  action: actionSchema,
  choices: { questions: LENGTHS },
  takesLateArrivals: true,
  seats: () => SEATS,

  setup({ players, settings, deck }, { now }) {
    const isEndless = settings.questions === "endless";
    return ask({ players, deck, isEndless, heardInRound: 0, scores: [] }, 1, now);
  },

  reduce(state, event, { now }) {
    if (event.kind === "roster") return recount(state, now);
    if (event.kind === "host_away") return state;
    if (event.kind === "timeout") {
      if (state.phase === "finished") return state;
      return state.phase === "question" ? reveal(state, now) : moveOn(state, now);
    }
    if (event.action.type === "answer") return answer(state, event.by, event.action, now);
    if (!event.by.isHost) return refuse("not_host");
    return canFinish(state) ? finish(state) : refuse("wrong_phase");
  },

  views: quizViews,
  deadline: ({ phase, endsAt }) => phase === "finished" ? null : endsAt,
  standings: (state) => state.phase === "finished" ? ranking(state) : null,

  botMove(state, player, random) {
    const { phase, round, entered, answers } = state;
    if (phase !== "question" || player >= entered || answerOf(answers, player)) return null;
    const knows = random.int(BOT_KNOWS_ONE_IN) === 0;
    const option = knows ? openCard(state).correct : random.int(OPTION_COUNT);
    return { type: "answer", round, option };
  },
};

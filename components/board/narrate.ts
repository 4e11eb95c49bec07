import type { Narration } from "@/components/rooms/screen.ts";
import type { QuestionView } from "@/lib/games/board/view.ts";
import { helpNews } from "./helps.tsx";
import { type BoardProps, teamName } from "./parts.ts";
import { verdict } from "./result.tsx";
import { newsText } from "./status.tsx";
import { wheelTitle } from "./wheel_scene.tsx";

function ofQuestion({ view, t }: BoardProps, question: QuestionView): Narration {
  const { category, value, surprise, prompt, answering, passed, pausedMs } = question;
  if (prompt.answer) return [t("answer_is", { answer: prompt.answer.text })];
  return [
    t("card", { category: category.name, value }),
    surprise && `${t(`surprise_${surprise}`)}: ${t(`surprise_${surprise}_does`)}`,
    prompt.text,
    answering !== null && t(passed ? "passed_to" : "turn_of", { team: teamName(view, answering) }),
    question.twoAnswers?.join(" / "),
    helpNews({ view, t, question })?.text,
    pausedMs !== undefined && t("paused"),
  ];
}

export function narrate(props: BoardProps): Narration {
  const { view, t } = props;
  const { result, question, wheel, teams, turn } = view;
  const scores = teams.map(({ name, score }) => `${name}: ${t.number(score)}.`).join(" ");
  if (result) return [verdict({ result, t }), scores];
  if (question) return [...ofQuestion(props, question), scores];
  if (!wheel) return [newsText(props), scores, t("turn_of", { team: teamName(view, turn) })];
  const { multiplier: times } = wheel;
  return [scores, wheelTitle(props, wheel), times !== null && t("wheel_result", { times })];
}

import type { VNode } from "preact";
import { Act } from "@/components/rooms/act.tsx";
import { FinishEarly } from "@/components/rooms/finish_early.tsx";
import { PhaseHead } from "@/components/rooms/phase.tsx";
import { ReportLink } from "@/components/rooms/report_link.tsx";
import type { ScreenProps } from "@/components/rooms/screen.ts";
import { hueStyle } from "@/components/ui/art.tsx";
import type { QuizKey } from "@/content/i18n/quiz.ts";
import type { QuizAction } from "@/lib/games/quiz/input.ts";
import type { QuizView, ShownQuestion } from "@/lib/games/quiz/view.ts";
import type { ScoreRow } from "@/lib/games/ranking.ts";

export type QuizProps = ScreenProps<QuizView, QuizKey>;
export type QuestionProps = QuizProps & { question: ShownQuestion };

export const Move = Act<QuizAction>;

export function Head(
  { view: { round, rounds, phase }, question: { category }, t }: QuestionProps,
): VNode {
  return (
    <PhaseHead>
      <span class="chip">{rounds ? t("round_of", { round, rounds }) : t("round", { round })}</span>
      <bdi class="chip wide-only quiz-category" style={hueStyle(category.hue)}>{category.name}</bdi>
      {phase === "reveal" && <ReportLink isSmall />}
    </PhaseHead>
  );
}

/** The top of the ranking. Someone below it sees their own row in its last place. */
export function finalRows({ top = [], me, you }: QuizProps["view"]): ScoreRow[] {
  if (!me?.rank || !you || top.some(({ player }) => player === me.player)) return top;
  const { player, rank, score } = me;
  return [...top.slice(0, -1), { player, rank, score, name: you.name }];
}

/** For the host of an endless quiz. */
export function Finish({ view, t }: QuizProps): VNode | null {
  return view.canFinish && view.you?.isHost ? <FinishEarly t={t} /> : null;
}

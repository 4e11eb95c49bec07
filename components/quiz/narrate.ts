import { narrateEnding, standingOf } from "@/components/rooms/ending.tsx";
import type { Narration, RoomScope } from "@/components/rooms/screen.ts";
import { finalRows, type QuizProps } from "./parts.tsx";
import { verdictOf } from "./reveal.tsx";

export function narrate({ view, t }: QuizProps, r: RoomScope["r"]): Narration {
  const { question, round, me, correct } = view;
  if (!question) return narrateEnding({ rows: finalRows(view), you: me?.player }, r);
  if (correct !== undefined) {
    const standing = me?.rank ? standingOf({ rank: me.rank, score: me.score }, r) : null;
    return [me && t(verdictOf(me)), `${t("right_answer")}: ${question.options[correct]}`, standing];
  }
  return [
    t("round", { round }),
    question.text,
    // The numbers are the keys that answer.
    question.options.map((option, index) => `${t.number(index + 1)}: ${option}.`).join(" "),
    me?.isLate ? t("late") : me?.choice !== undefined && t("locked_in"),
  ];
}

import { outcomeOf } from "@/components/rooms/ending.tsx";
import type { Narration, RoomScope } from "@/components/rooms/screen.ts";
import type { QuizProps } from "./parts.tsx";
import { verdictOf } from "./reveal.tsx";

export function narrate({ view, t }: QuizProps, r: RoomScope["r"]): Narration {
  const { question, round, me, correct, top = [] } = view;
  const standing = me?.rank
    ? `${t("your_place", { rank: me.rank })}. ${r("points", { count: me.score })}`
    : null;
  if (!question) return [outcomeOf(top, r), standing];
  if (correct !== undefined) {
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

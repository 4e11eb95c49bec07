import type { VNode } from "preact";
import { Act } from "@/components/rooms/act.tsx";
import { FinishEarly } from "@/components/rooms/finish_early.tsx";
import { PhaseHead } from "@/components/rooms/phase.tsx";
import { ReportLink } from "@/components/rooms/report_link.tsx";
import type { ScreenProps } from "@/components/rooms/screen.ts";
import { hueStyle } from "@/components/ui/art.tsx";
import { classes } from "@/components/ui/classes.ts";
import type { QuizKey } from "@/content/i18n/quiz.ts";
import type { QuizAction } from "@/lib/games/quiz/input.ts";
import type { QuizView, ShownQuestion } from "@/lib/games/quiz/view.ts";

/** In characters. Short options stand two by two on a phone, and long ones are set smaller. */
const OPTION_LENGTH = { short: 12, shortUnderPicture: 26, long: 26 };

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

export function optionsClass({ options, media }: ShownQuestion): string {
  const longest = Math.max(...options.map((option) => option.length));
  const { short, shortUnderPicture, long } = OPTION_LENGTH;
  const isShort = longest <= (media.picture ? shortUnderPicture : short);
  return classes("options", isShort && "is-short", longest > long && "is-long");
}

export function OptionText({ question, t, index }: QuestionProps & { index: number }): VNode {
  const { lang, options } = question;
  return (
    <span class="grow">
      <bdi lang={lang}>
        {t.digits(options[index] ?? "", lang)}
      </bdi>
    </span>
  );
}

/** For the host of an endless quiz. */
export function Finish({ view, t }: QuizProps): VNode | null {
  return view.canFinish && view.you?.isHost ? <FinishEarly t={t} /> : null;
}

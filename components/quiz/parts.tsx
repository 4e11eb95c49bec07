import type { ComponentChildren, VNode } from "preact";
import { Act, Confirm } from "@/components/rooms/act.tsx";
import { PhaseHead } from "@/components/rooms/phase.tsx";
import type { ScreenProps } from "@/components/rooms/screen.ts";
import { hueStyle, Icon } from "@/components/ui/art.tsx";
import type { QuizKey } from "@/content/i18n/quiz.ts";
import type { QuizAction } from "@/lib/games/quiz/input.ts";
import type { QuizView, ShownQuestion } from "@/lib/games/quiz/view.ts";

/** Past this many characters in one option, all four are set smaller. */
const LONG_OPTION = 26;

export type QuizProps = ScreenProps<QuizView, QuizKey>;
export type QuestionProps = QuizProps & { question: ShownQuestion };

export const Move = Act<QuizAction>;

export function Head(
  { view: { round, rounds }, question: { category }, t, children }:
    & QuestionProps
    & { children?: ComponentChildren },
): VNode {
  return (
    <PhaseHead>
      <span class="chip">{rounds ? t("round_of", { round, rounds }) : t("round", { round })}</span>
      <span class="chip hued quiz-category" style={hueStyle(category.hue)}>
        <bdi>{category.name}</bdi>
      </span>
      {children}
    </PhaseHead>
  );
}

export function optionsClass({ options }: ShownQuestion): string {
  return options.some((option) => option.length > LONG_OPTION) ? "options is-long" : "options";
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
  if (!view.canFinish || !view.you?.isHost) return null;
  return (
    <section class="panel actions">
      <Confirm
        label={
          <>
            <Icon name="flag-checkered" />
            {t("finish")}
          </>
        }
        warning={t("finish_warning")}
      >
        <Move action={{ type: "finish" }} class="button primary" data-closes>{t("finish")}</Move>
      </Confirm>
    </section>
  );
}

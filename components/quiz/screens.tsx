import type { VNode } from "preact";
import { Ending } from "@/components/rooms/ending.tsx";
import { ReportLink } from "@/components/rooms/report_link.tsx";
import type { ScreenProps, Screens } from "@/components/rooms/screen.ts";
import { phaseCue } from "@/components/rooms/use_device.ts";
import type { QuizKey } from "@/content/i18n/quiz.ts";
import type { QuizView } from "@/lib/games/quiz/view.ts";
import type { Cue } from "@/lib/sound/effects.ts";
import { narrate } from "./narrate.ts";
import { finalRows, Finish, type QuizProps } from "./parts.tsx";
import { Question } from "./question.tsx";
import { Reveal, verdictOf } from "./reveal.tsx";

function Play(props: QuizProps): VNode {
  const { question, phase, round, me } = props.view;
  if (!question) return <Ending rows={finalRows(props.view)} you={me?.player} />;
  const Screen = phase === "reveal" ? Reveal : Question;
  return <Screen key={round} {...props} question={question} />;
}

function Setup({ view, t }: ScreenProps<Partial<QuizView>, QuizKey>): VNode {
  const chosen = view.lobby?.settings.categories;
  const count = Array.isArray(chosen) ? chosen.length : 0;
  return (
    <p class="centre muted">
      {count > 0 ? t("from_categories", { count }) : t("from_everything")}
    </p>
  );
}

function Menu(props: QuizProps): VNode {
  return (
    <section class="panel actions">
      <ReportLink />
      {props.view.desk && <Finish {...props} />}
    </section>
  );
}

function cueFor(view: QuizProps["view"], before: QuizProps["view"]): Cue | null {
  if (view.phase === "reveal" && before.phase !== "reveal" && view.me) {
    const verdict = verdictOf(view.me);
    if (verdict === "right" || verdict === "wrong") return verdict;
  }
  const heardAnswer = view.me
    ? view.me.choice !== before.me?.choice
    : view.answered !== before.answered;
  return phaseCue(view, before) ?? (heardAnswer ? "tap" : null);
}

export const QUIZ_SCREENS: Screens<QuizView, QuizKey> = { Play, Setup, Menu, cueFor, narrate };

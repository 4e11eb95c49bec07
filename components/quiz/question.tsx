import type { VNode } from "preact";
import { optionsClass, OptionText } from "@/components/bank/options.tsx";
import { Prompt } from "@/components/bank/prompt.tsx";
import { Skip } from "@/components/rooms/phase.tsx";
import { useRoom } from "@/components/rooms/screen.ts";
import { Shape, tone } from "@/components/ui/art.tsx";
import { classes } from "@/components/ui/classes.ts";
import { Head, Move, type QuestionProps } from "./parts.tsx";

function Option(props: QuestionProps & { index: number }): VNode {
  const { view: { me, round }, question: { options, lang }, index, t } = props;
  const face = (
    <>
      <Shape />
      <OptionText text={options[index] ?? ""} lang={lang} t={t} />
    </>
  );
  if (!me || me.isLate) return <div class={classes("option", tone(index))}>{face}</div>;
  const hasChosen = me.choice !== undefined;
  const look = me.choice === index ? "is-chosen" : hasChosen && "is-faded";
  return (
    <Move
      action={{ type: "answer", round, option: index }}
      class={classes("option", tone(index), look)}
      aria-keyshortcuts={String(index + 1)}
      shortcut={`Digit${index + 1}`}
      disabled={hasChosen}
    >
      {face}
    </Move>
  );
}

export function Question(props: QuestionProps): VNode {
  const { view: { me, answered = 0, awaited = 0 }, question, t } = props;
  const { r } = useRoom();
  const notice = me?.isLate ? t("late") : me?.choice !== undefined && t("locked_in");
  return (
    <>
      <Head {...props} />
      <Prompt prompt={question} art={question.category.art} t={r} />
      <div class="row quiz-progress">
        <p class="grow">
          <b>{notice}</b> <span>{t("answered", { count: answered, all: answered + awaited })}</span>
        </p>
        <i class="quiz-meter wide-only" style={`--share:${answered / (answered + awaited || 1)}`} />
        <Skip />
      </div>
      <div class={optionsClass(question.options, question.media)}>
        {question.options.map((_, index) => <Option key={index} {...props} index={index} />)}
      </div>
    </>
  );
}
